check_PROGRAMS += tests/engine/test-rules
tests_engine_test_rules_SOURCES = tests/engine/test-rules.c
