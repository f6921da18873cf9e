check_PROGRAMS += tests/view/network/test-network
tests_view_network_test_network_SOURCES = tests/view/network/test-network.c $(rig_files)
tests_view_network_test_network_LDFLAGS = $(rig_flags)
