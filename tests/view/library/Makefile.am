check_PROGRAMS += tests/view/library/test-library
tests_view_library_test_library_SOURCES = tests/view/library/test-library.c $(rig_files)
tests_view_library_test_library_LDFLAGS = $(rig_flags)
