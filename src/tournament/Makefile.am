libparlour_a_SOURCES += \
	src/tournament/crosstable.c \
	src/tournament/director.c src/tournament/director.h \
	src/tournament/glicko.c src/tournament/glicko.h \
	src/tournament/ladder.c src/tournament/ladder.h \
	src/tournament/ledger.c src/tournament/ledger.h \
	src/tournament/ledger-entry.c src/tournament/ledger-entry.h \
	src/tournament/names.c src/tournament/names.h \
	src/tournament/options.c src/tournament/options.h \
	src/tournament/roll.c src/tournament/roll.h \
	src/tournament/standings.c src/tournament/standings.h \
	src/tournament/tie-breaks.c src/tournament/tie-breaks.h \
	src/tournament/tournament.c src/tournament/tournament.h \
	src/tournament/witness.c src/tournament/witness.h

include src/tournament/pairing/Makefile.am
