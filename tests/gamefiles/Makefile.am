check_PROGRAMS += tests/gamefiles/test-reading tests/gamefiles/test-roundtrip
tests_gamefiles_test_reading_SOURCES = tests/gamefiles/test-reading.c
tests_gamefiles_test_roundtrip_SOURCES = tests/gamefiles/test-roundtrip.c tests/gamefiles/roundtrip.h
