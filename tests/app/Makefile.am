check_PROGRAMS += tests/app/test-policy
tests_app_test_policy_SOURCES = tests/app/test-policy.c
check_PROGRAMS += tests/app/test-outbox
tests_app_test_outbox_SOURCES = tests/app/test-outbox.c
