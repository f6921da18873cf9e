check_PROGRAMS += tests/link/test-noise
tests_link_test_noise_SOURCES = tests/link/test-noise.c
