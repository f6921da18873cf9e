check_PROGRAMS += tests/store/test-library
tests_store_test_library_SOURCES = tests/store/test-library.c
