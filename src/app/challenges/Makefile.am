libparlour_a_SOURCES += \
	src/app/challenges/challenges.c src/app/challenges/challenges.h \
	src/app/challenges/challenges-private.h \
	src/app/challenges/life.c \
	src/app/challenges/pending.c \
	src/app/challenges/receive.c \
	src/app/challenges/rematch.c \
	src/app/challenges/setup.c
