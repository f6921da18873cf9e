check_PROGRAMS += tests/view/lobby/test-lobby
tests_view_lobby_test_lobby_SOURCES = tests/view/lobby/test-lobby.c $(rig_files)
tests_view_lobby_test_lobby_LDFLAGS = $(rig_flags)
check_PROGRAMS += tests/view/lobby/test-login
tests_view_lobby_test_login_SOURCES = tests/view/lobby/test-login.c $(rig_files)
tests_view_lobby_test_login_LDFLAGS = $(rig_flags)
