check_PROGRAMS += tests/ai/test-opponent
tests_ai_test_opponent_SOURCES = tests/ai/test-opponent.c
check_PROGRAMS += tests/ai/test-duel-score
tests_ai_test_duel_score_SOURCES = tests/ai/test-duel-score.c
