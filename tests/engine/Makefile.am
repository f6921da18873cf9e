check_PROGRAMS += tests/engine/test-openings tests/engine/test-renju tests/engine/test-rules
tests_engine_test_openings_SOURCES = tests/engine/test-openings.c tests/engine/playing.h
tests_engine_test_renju_SOURCES = tests/engine/test-renju.c
tests_engine_test_rules_SOURCES = tests/engine/test-rules.c
