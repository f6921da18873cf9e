check_PROGRAMS += tests/discovery/test-catalog tests/discovery/test-txt
tests_discovery_test_catalog_SOURCES = tests/discovery/test-catalog.c
tests_discovery_test_txt_SOURCES = tests/discovery/test-txt.c
