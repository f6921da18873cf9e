libwindow_a_SOURCES += \
	ui/gtk/library/actions.c ui/gtk/library/actions.h \
	ui/gtk/library/chooser.c ui/gtk/library/chooser.h \
	ui/gtk/library/export.c ui/gtk/library/export.h \
	ui/gtk/library/file-pane.c ui/gtk/library/file-pane.h \
	ui/gtk/library/game-list.c ui/gtk/library/game-list.h \
	ui/gtk/library/game-pane.c ui/gtk/library/game-pane.h \
	ui/gtk/library/games-page.c ui/gtk/library/games-page.h \
	ui/gtk/library/library-list.c ui/gtk/library/library-list.h \
	ui/gtk/library/library-pane.c ui/gtk/library/library-pane.h \
	ui/gtk/library/library-row.c ui/gtk/library/library-row.h \
	ui/gtk/library/player-panel.c ui/gtk/library/player-panel.h \
	ui/gtk/library/row-list.c ui/gtk/library/row-list.h \
	ui/gtk/library/row-model.c ui/gtk/library/row-model.h

ui_resources += \
	ui/gtk/library/file-pane.ui \
	ui/gtk/library/game-pane.ui \
	ui/gtk/library/library-pane.ui \
	ui/gtk/library/player-panel.ui \
	ui/gtk/library/style.css
