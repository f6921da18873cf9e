libparlour_a_SOURCES += \
	src/session/announce.c src/session/announce.h \
	src/session/archive.c src/session/archive.h \
	src/session/kind.h \
	src/session/local.c src/session/local.h \
	src/session/local-game.c src/session/local-game.h \
	src/session/record.c src/session/record.h \
	src/session/session.c src/session/session.h \
	src/session/session-private.h \
	src/session/sessions.c src/session/sessions.h \
	src/session/unfinished-position.c src/session/unfinished-position.h \
	src/session/watching.c src/session/watching.h \
	src/session/wire.c src/session/wire.h \
	src/session/wire-party.c \
	src/session/words.c src/session/words.h

include src/session/computer/Makefile.am
include src/session/network/Makefile.am
