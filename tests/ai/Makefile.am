check_PROGRAMS += tests/ai/test-brain
tests_ai_test_brain_SOURCES = tests/ai/test-brain.c
check_PROGRAMS += tests/ai/test-duel-score
tests_ai_test_duel_score_SOURCES = tests/ai/test-duel-score.c
