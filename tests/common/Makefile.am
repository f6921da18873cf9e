check_PROGRAMS += tests/common/test-text
tests_common_test_text_SOURCES = tests/common/test-text.c

check_PROGRAMS += tests/common/test-encodings
tests_common_test_encodings_SOURCES = tests/common/test-encodings.c

check_PROGRAMS += tests/common/test-line-pipe
tests_common_test_line_pipe_SOURCES = tests/common/test-line-pipe.c
