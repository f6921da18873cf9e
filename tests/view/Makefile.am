include tests/view/library/Makefile.am
check_PROGRAMS += tests/view/test-study
tests_view_test_study_SOURCES = tests/view/test-study.c ui/gtk/study/outline.c ui/gtk/study/puzzles.c ui/gtk/study/replay-cursor.c
include tests/view/tournament/Makefile.am
include tests/view/study/Makefile.am
