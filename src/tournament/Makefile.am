libparlour_a_SOURCES += \
	src/tournament/charter.c src/tournament/charter.h \
	src/tournament/tournament.c src/tournament/tournament.h

include src/tournament/scoring.am
