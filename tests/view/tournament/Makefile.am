check_PROGRAMS += tests/view/tournament/test-reports
tests_view_tournament_test_reports_SOURCES = tests/view/tournament/test-reports.c $(FIELD_FILES)

check_PROGRAMS += tests/view/tournament/test-snapshots
tests_view_tournament_test_snapshots_SOURCES = tests/view/tournament/test-snapshots.c $(rig_files)
tests_view_tournament_test_snapshots_LDFLAGS = $(rig_flags)
