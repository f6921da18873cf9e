check_PROGRAMS += tests/command/test-table
tests_command_test_table_SOURCES = tests/command/test-table.c $(rig_files)
tests_command_test_table_LDFLAGS = $(rig_flags)
