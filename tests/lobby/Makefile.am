check_PROGRAMS += tests/lobby/test-policy
tests_lobby_test_policy_SOURCES = tests/lobby/test-policy.c
check_PROGRAMS += tests/lobby/test-outbox
tests_lobby_test_outbox_SOURCES = tests/lobby/test-outbox.c
