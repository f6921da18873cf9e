check_PROGRAMS += tests/view/study/test-replay-cursor tests/view/study/test-study
tests_view_study_test_study_SOURCES = tests/view/study/test-study.c $(rig_files)
tests_view_study_test_study_LDFLAGS = $(rig_flags)
tests_view_study_test_replay_cursor_SOURCES = tests/view/study/test-replay-cursor.c
