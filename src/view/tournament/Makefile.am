libparlour_a_SOURCES += \
	src/view/tournament/cards.c src/view/tournament/cards.h \
	src/view/tournament/form.c src/view/tournament/form.h \
	src/view/tournament/lines.c src/view/tournament/lines.h \
	src/view/tournament/menus.c src/view/tournament/menus.h \
	src/view/tournament/page.c src/view/tournament/page.h \
	src/view/tournament/questions.c src/view/tournament/questions.h \
	src/view/tournament/replies.c src/view/tournament/replies.h \
	src/view/tournament/report.c src/view/tournament/report.h \
	src/view/tournament/report-html.c \
	src/view/tournament/report-private.h \
	src/view/tournament/report-text.c \
	src/view/tournament/status.c src/view/tournament/status.h \
	src/view/tournament/tables.c src/view/tournament/tables.h \
	src/view/tournament/wall.c src/view/tournament/wall.h \
	src/view/tournament/words.c src/view/tournament/words.h
