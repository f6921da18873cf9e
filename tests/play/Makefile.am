check_PROGRAMS += tests/play/test-lessons
tests_play_test_lessons_SOURCES = tests/play/test-lessons.c
