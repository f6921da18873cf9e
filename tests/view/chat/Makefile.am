check_PROGRAMS += tests/view/chat/test-chat
tests_view_chat_test_chat_SOURCES = tests/view/chat/test-chat.c $(rig_files)
tests_view_chat_test_chat_LDFLAGS = $(rig_flags)
