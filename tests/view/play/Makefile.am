check_PROGRAMS += tests/view/play/test-page
tests_view_play_test_page_SOURCES = tests/view/play/test-page.c $(rig_files)
tests_view_play_test_page_LDFLAGS = $(rig_flags)

check_PROGRAMS += tests/view/play/test-guest-play
tests_view_play_test_guest_play_SOURCES = tests/view/play/test-guest-play.c $(rig_files)
tests_view_play_test_guest_play_LDFLAGS = $(rig_flags)
