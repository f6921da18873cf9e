check_PROGRAMS += tests/session/test-lessons
tests_session_test_lessons_SOURCES = tests/session/test-lessons.c
check_PROGRAMS += tests/session/test-conduct
tests_session_test_conduct_SOURCES = tests/session/test-conduct.c
