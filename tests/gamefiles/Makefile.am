check_PROGRAMS += tests/gamefiles/test-reading tests/gamefiles/test-roundtrip \
	tests/gamefiles/test-charsets tests/gamefiles/test-notes
tests_gamefiles_test_charsets_SOURCES = tests/gamefiles/test-charsets.c
tests_gamefiles_test_notes_SOURCES = tests/gamefiles/test-notes.c tests/gamefiles/roundtrip.h
tests_gamefiles_test_reading_SOURCES = tests/gamefiles/test-reading.c
tests_gamefiles_test_roundtrip_SOURCES = tests/gamefiles/test-roundtrip.c tests/gamefiles/roundtrip.h
EXTRA_DIST += tests/gamefiles/cases
