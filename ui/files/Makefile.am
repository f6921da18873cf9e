parlour_SOURCES += \
	ui/files/actions.c ui/files/actions.h \
	ui/files/button-act.h \
	ui/files/chooser.c ui/files/chooser.h \
	ui/files/encoding-box.c ui/files/encoding-box.h \
	ui/files/export.c ui/files/export.h \
	ui/files/file-view.c ui/files/file-view.h \
	ui/files/game-list.c ui/files/game-list.h \
	ui/files/game-view.c ui/files/game-view.h \
	ui/files/games-page.c ui/files/games-page.h \
	ui/files/library-list.c ui/files/library-list.h \
	ui/files/library-row.c ui/files/library-row.h \
	ui/files/library-view.c ui/files/library-view.h \
	ui/files/player-panel.c ui/files/player-panel.h \
	ui/files/reading.c ui/files/reading.h \
	ui/files/row-list.c ui/files/row-list.h \
	ui/files/row-model.c ui/files/row-model.h \
	ui/files/summary.c ui/files/summary.h

ui_resources += \
	ui/files/file-view.ui \
	ui/files/game-view.ui \
	ui/files/library-view.ui \
	ui/files/player-panel.ui \
	ui/files/style.css
