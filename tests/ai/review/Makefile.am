check_PROGRAMS += tests/ai/review/test-review
tests_ai_review_test_review_SOURCES = tests/ai/review/test-review.c

check_PROGRAMS += tests/ai/review/test-verdicts
tests_ai_review_test_verdicts_SOURCES = tests/ai/review/test-verdicts.c
