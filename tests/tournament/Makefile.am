check_PROGRAMS += tests/tournament/test-director tests/tournament/test-ledger
tests_tournament_test_director_SOURCES = tests/tournament/test-director.c tests/tournament/club.h
tests_tournament_test_ledger_SOURCES = tests/tournament/test-ledger.c tests/tournament/club.h

include tests/tournament/scoring.am
