check_PROGRAMS += tests/view/guest/test-screen
tests_view_guest_test_screen_SOURCES = tests/view/guest/test-screen.c $(rig_files)
tests_view_guest_test_screen_LDFLAGS = $(rig_flags)
