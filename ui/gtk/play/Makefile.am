libwindow_a_SOURCES += \
	ui/gtk/play/game-panel.c ui/gtk/play/game-panel.h \
	ui/gtk/play/move-list.c ui/gtk/play/move-list.h \
	ui/gtk/play/no-game.c ui/gtk/play/no-game.h \
	ui/gtk/play/play-page.c ui/gtk/play/play-page.h \
	ui/gtk/play/seat-card.c ui/gtk/play/seat-card.h

ui_resources += \
	ui/gtk/play/game-panel.ui \
	ui/gtk/play/play-page.ui \
	ui/gtk/play/seat-card.ui
