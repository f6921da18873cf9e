check_PROGRAMS += tests/view/shell/test-shell
tests_view_shell_test_shell_SOURCES = tests/view/shell/test-shell.c $(rig_files)
tests_view_shell_test_shell_LDFLAGS = $(rig_flags)
