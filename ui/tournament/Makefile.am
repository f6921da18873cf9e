parlour_SOURCES += \
	ui/tournament/actions.c ui/tournament/actions.h \
	ui/tournament/awake.c ui/tournament/awake.h \
	ui/tournament/cards.c ui/tournament/cards.h \
	ui/tournament/form.c ui/tournament/form.h \
	ui/tournament/menus.c ui/tournament/menus.h \
	ui/tournament/page.c ui/tournament/page.h \
	ui/tournament/questions.c ui/tournament/questions.h \
	ui/tournament/rename.c ui/tournament/rename.h \
	ui/tournament/sheet.c ui/tournament/sheet.h \
	ui/tournament/tables.c ui/tournament/tables.h \
	ui/tournament/wall.c ui/tournament/wall.h \
	ui/tournament/wall-boards.c ui/tournament/wall-boards.h \
	ui/tournament/wall-standings.c ui/tournament/wall-standings.h \
	ui/tournament/wall-text.c ui/tournament/wall-text.h \
	ui/tournament/words.c ui/tournament/words.h

ui_resources += \
	ui/tournament/form.ui \
	ui/tournament/page.ui \
	ui/tournament/style.css
