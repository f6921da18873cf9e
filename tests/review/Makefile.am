check_PROGRAMS += tests/review/test-review
tests_review_test_review_SOURCES = tests/review/test-review.c
