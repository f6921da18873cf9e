parlour_SOURCES += \
	ui/files/actions.c ui/files/actions.h \
	ui/files/chooser.c ui/files/chooser.h \
	ui/files/export.c ui/files/export.h \
	ui/files/game-list.c ui/files/game-list.h \
	ui/files/games-page.c ui/files/games-page.h \
	ui/files/reading.c ui/files/reading.h \
	ui/files/row-list.c ui/files/row-list.h \
	ui/files/row-model.c ui/files/row-model.h \
	ui/files/summary.c ui/files/summary.h

ui_resources += \
	ui/files/games-page.ui \
	ui/files/style.css
