libparlour_a_SOURCES += \
	src/session/network/attendance.c \
	src/session/network/exchange.c \
	src/session/network/game.c \
	src/session/network/game-private.h \
	src/session/network/network-games.c src/session/network/network-games.h \
	src/session/network/network-games-private.h \
	src/session/network/paired.c src/session/network/paired.h \
	src/session/network/publish.c \
	src/session/network/restore.c \
	src/session/network/spectators.c src/session/network/spectators.h
