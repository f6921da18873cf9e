check_PROGRAMS += tests/match/test-match tests/match/test-party tests/match/test-simulation
tests_match_test_match_SOURCES = tests/match/test-match.c tests/match/table.h
tests_match_test_party_SOURCES = tests/match/test-party.c tests/match/table.h
tests_match_test_simulation_SOURCES = tests/match/test-simulation.c tests/match/table.h \
	tests/match/cheap-signature.c
