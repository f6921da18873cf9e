check_PROGRAMS += tests/link/test-crowd
tests_link_test_crowd_SOURCES = tests/link/test-crowd.c $(rig_files)
tests_link_test_crowd_LDFLAGS = $(rig_flags) \
	-Wl,--wrap=keepalive_wish,--wrap=machine_secret,--wrap=g_socket_send,--wrap=g_socket_close

check_PROGRAMS += tests/link/test-keepalive
tests_link_test_keepalive_SOURCES = tests/link/test-keepalive.c

check_PROGRAMS += tests/link/test-noise
tests_link_test_noise_SOURCES = tests/link/test-noise.c

check_PROGRAMS += tests/link/test-pace
tests_link_test_pace_SOURCES = tests/link/test-pace.c

# It listens and dials, so `make check` must not run it outside a test LAN.
noinst_PROGRAMS += tests/link/mesh-rig
tests_link_mesh_rig_SOURCES = tests/link/mesh-rig.c
