libparlour_a_SOURCES += \
	src/tournament/pairing/matching.c src/tournament/pairing/matching.h \
	src/tournament/pairing/pairing.c src/tournament/pairing/pairing.h \
	src/tournament/pairing/pairing-check.c \
	src/tournament/pairing/pairing-history.c \
	src/tournament/pairing/pairing-pool.c \
	src/tournament/pairing/pairing-private.h
