libparlour_a_SOURCES += \
	src/play/archive.c src/play/archive.h \
	src/play/arena.c src/play/arena.h src/play/arena-private.h \
	src/play/async-brain.c src/play/async-brain.h \
	src/play/attendance.c \
	src/play/audience.c \
	src/play/computer.c src/play/computer.h \
	src/play/conduct.c src/play/conduct.h \
	src/play/exchange.c \
	src/play/lessons.c src/play/lessons.h \
	src/play/local.c src/play/local.h src/play/local-deeds.c \
	src/play/news.c \
	src/play/paired.c src/play/paired.h \
	src/play/recall.c \
	src/play/record.c src/play/record.h \
	src/play/session.c src/play/session.h \
	src/play/standstill.c src/play/standstill.h \
	src/play/wire.c src/play/wire.h src/play/wire-party.c
