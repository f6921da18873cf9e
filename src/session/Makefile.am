libparlour_a_SOURCES += \
	src/session/archive.c src/session/archive.h \
	src/session/attendance.c \
	src/session/exchange.c \
	src/session/local.c src/session/local.h \
	src/session/local-deeds.c \
	src/session/news.c \
	src/session/paired.c src/session/paired.h \
	src/session/record.c src/session/record.h \
	src/session/restore.c \
	src/session/session.c src/session/session.h \
	src/session/sessions.c src/session/sessions.h \
	src/session/sessions-private.h \
	src/session/spectators.c \
	src/session/unfinished-position.c src/session/unfinished-position.h \
	src/session/wire.c src/session/wire.h \
	src/session/wire-party.c \
	src/session/words.c src/session/words.h

include src/session/computer/Makefile.am
