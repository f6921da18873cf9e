libparlour_a_SOURCES += \
	src/view/library/exhibit.h \
	src/view/library/game-text.c src/view/library/game-text.h \
	src/view/library/player-record.c src/view/library/player-record.h \
	src/view/library/signed-game.c src/view/library/signed-game.h \
	src/view/library/summary.c src/view/library/summary.h
