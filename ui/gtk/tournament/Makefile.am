libwindow_a_SOURCES += \
	ui/gtk/tournament/actions.c ui/gtk/tournament/actions.h \
	ui/gtk/tournament/awake.c ui/gtk/tournament/awake.h \
	ui/gtk/tournament/cards.c ui/gtk/tournament/cards.h \
	ui/gtk/tournament/form.c ui/gtk/tournament/form.h \
	ui/gtk/tournament/menus.c ui/gtk/tournament/menus.h \
	ui/gtk/tournament/page.c ui/gtk/tournament/page.h \
	ui/gtk/tournament/projector.c ui/gtk/tournament/projector.h \
	ui/gtk/tournament/rename.c ui/gtk/tournament/rename.h \
	ui/gtk/tournament/sheet.c ui/gtk/tournament/sheet.h \
	ui/gtk/tournament/wall.c ui/gtk/tournament/wall.h \
	ui/gtk/tournament/wall-boards.c ui/gtk/tournament/wall-boards.h \
	ui/gtk/tournament/wall-standings.c ui/gtk/tournament/wall-standings.h \
	ui/gtk/tournament/wall-text.c ui/gtk/tournament/wall-text.h

ui_resources += \
	ui/gtk/tournament/form.ui \
	ui/gtk/tournament/page.ui \
	ui/gtk/tournament/style.css
