check_PROGRAMS += tests/link/test-noise
tests_link_test_noise_SOURCES = tests/link/test-noise.c

check_PROGRAMS += tests/link/test-pace
tests_link_test_pace_SOURCES = tests/link/test-pace.c

# It listens and dials, so `make check` must not run it outside a test LAN.
noinst_PROGRAMS += tests/link/mesh-rig
tests_link_mesh_rig_SOURCES = tests/link/mesh-rig.c
