libwindow_a_SOURCES += \
	ui/gtk/lobby/clock-box.c ui/gtk/lobby/clock-box.h \
	ui/gtk/lobby/empty-lobby.c ui/gtk/lobby/empty-lobby.h \
	ui/gtk/lobby/game-button.c ui/gtk/lobby/game-button.h \
	ui/gtk/lobby/lobby-page.c ui/gtk/lobby/lobby-page.h \
	ui/gtk/lobby/local-games.c ui/gtk/lobby/local-games.h \
	ui/gtk/lobby/player-popover.c ui/gtk/lobby/player-popover.h \
	ui/gtk/lobby/player-row.c ui/gtk/lobby/player-row.h \
	ui/gtk/lobby/terms-popover.c ui/gtk/lobby/terms-popover.h

ui_resources += \
	ui/gtk/lobby/clock-box.ui \
	ui/gtk/lobby/empty-lobby.ui \
	ui/gtk/lobby/game-button.ui \
	ui/gtk/lobby/lobby-page.ui \
	ui/gtk/lobby/player-popover.ui \
	ui/gtk/lobby/player-row.ui \
	ui/gtk/lobby/terms-popover.ui
