libparlour_a_SOURCES += \
	src/view/library/annotate.c src/view/library/annotate.h \
	src/view/library/exhibit.h \
	src/view/library/export.c src/view/library/export.h \
	src/view/library/game-json.c src/view/library/game-json.h \
	src/view/library/game-row.c src/view/library/game-row.h \
	src/view/library/game-text.c src/view/library/game-text.h \
	src/view/library/games-page.c src/view/library/games-page.h \
	src/view/library/library.c src/view/library/library.h \
	src/view/library/opened-file.c src/view/library/opened-file.h \
	src/view/library/player-record.c src/view/library/player-record.h \
	src/view/library/shown-game.c src/view/library/shown-game.h \
	src/view/library/signed-game.c src/view/library/signed-game.h \
	src/view/library/summary.c src/view/library/summary.h
