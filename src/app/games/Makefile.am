libparlour_a_SOURCES += \
	src/app/games/computer.c src/app/games/computer.h \
	src/app/games/games.c src/app/games/games.h \
	src/app/games/games-private.h \
	src/app/games/life.c \
	src/app/games/local.c src/app/games/local.h \
	src/app/games/recovery.c src/app/games/recovery.h \
	src/app/games/unfinished.c src/app/games/unfinished.h
