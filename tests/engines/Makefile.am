check_PROGRAMS += tests/engines/test-brain
tests_engines_test_brain_SOURCES = tests/engines/test-brain.c
