check_PROGRAMS += tests/engine/formats/test-reading tests/engine/formats/test-roundtrip \
	tests/engine/formats/test-charsets tests/engine/formats/test-notes
tests_engine_formats_test_charsets_SOURCES = tests/engine/formats/test-charsets.c
tests_engine_formats_test_notes_SOURCES = tests/engine/formats/test-notes.c tests/engine/formats/roundtrip.h
tests_engine_formats_test_reading_SOURCES = tests/engine/formats/test-reading.c
tests_engine_formats_test_roundtrip_SOURCES = tests/engine/formats/test-roundtrip.c tests/engine/formats/roundtrip.h
EXTRA_DIST += tests/engine/formats/cases
