check_PROGRAMS += tests/play/test-lessons
tests_play_test_lessons_SOURCES = tests/play/test-lessons.c
check_PROGRAMS += tests/play/test-conduct
tests_play_test_conduct_SOURCES = tests/play/test-conduct.c
