check_PROGRAMS += tests/tournament/test-director tests/tournament/test-ledger
tests_tournament_test_director_SOURCES = tests/tournament/test-director.c tests/tournament/club.h
tests_tournament_test_ledger_SOURCES = tests/tournament/test-ledger.c tests/tournament/club.h

check_PROGRAMS += tests/tournament/test-simulation
tests_tournament_test_simulation_SOURCES = tests/tournament/test-simulation.c \
	tests/tournament/faults.c tests/tournament/faults.h \
	tests/tournament/world.c tests/tournament/world.h \
	tests/match/cheap-signature.c

include tests/tournament/scoring.am
