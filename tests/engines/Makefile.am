check_PROGRAMS += tests/engines/test-brain
tests_engines_test_brain_SOURCES = tests/engines/test-brain.c
check_PROGRAMS += tests/engines/test-duel-score
tests_engines_test_duel_score_SOURCES = tests/engines/test-duel-score.c
