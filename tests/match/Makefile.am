check_PROGRAMS += tests/match/test-match tests/match/test-party tests/match/test-breaks \
	tests/match/test-guests tests/match/test-simulation
match_world = tests/match/world.c tests/match/world.h tests/match/table.h
tests_match_test_match_SOURCES = tests/match/test-match.c tests/match/table.h
tests_match_test_party_SOURCES = tests/match/test-party.c tests/match/table.h
tests_match_test_breaks_SOURCES = tests/match/test-breaks.c tests/match/breaks.h $(match_world)
tests_match_test_guests_SOURCES = tests/match/test-guests.c tests/match/breaks.h $(match_world)
tests_match_test_simulation_SOURCES = tests/match/test-simulation.c $(match_world) \
	tests/match/truth.c tests/match/truth.h tests/match/cheap-signature.c
