check_PROGRAMS += tests/review/test-review
tests_review_test_review_SOURCES = tests/review/test-review.c

check_PROGRAMS += tests/review/test-verdicts
tests_review_test_verdicts_SOURCES = tests/review/test-verdicts.c
