check_PROGRAMS += tests/study/test-study
tests_study_test_study_SOURCES = tests/study/test-study.c ui/study/outline.c ui/study/puzzles.c ui/study/trail.c
