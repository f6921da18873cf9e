check_PROGRAMS += tests/common/test-text
tests_common_test_text_SOURCES = tests/common/test-text.c
