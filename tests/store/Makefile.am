check_PROGRAMS += tests/store/test-library
tests_store_test_library_SOURCES = tests/store/test-library.c
check_PROGRAMS += tests/store/test-durability
tests_store_test_durability_SOURCES = tests/store/test-durability.c

check_PROGRAMS += tests/store/test-notes
tests_store_test_notes_SOURCES = tests/store/test-notes.c tests/store/importing.h
