check_PROGRAMS += tests/engine/rules/test-openings tests/engine/rules/test-renju tests/engine/rules/test-rules
tests_engine_rules_test_openings_SOURCES = tests/engine/rules/test-openings.c tests/engine/rules/playing.h
tests_engine_rules_test_renju_SOURCES = tests/engine/rules/test-renju.c
tests_engine_rules_test_rules_SOURCES = tests/engine/rules/test-rules.c
