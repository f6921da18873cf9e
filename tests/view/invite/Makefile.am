check_PROGRAMS += tests/view/invite/test-invite
tests_view_invite_test_invite_SOURCES = tests/view/invite/test-invite.c \
	tests/view/invite/surroundings.c tests/view/invite/surroundings.h $(rig_files)
tests_view_invite_test_invite_LDFLAGS = $(rig_flags) \
	-Wl,--wrap=door_process_start,--wrap=door_process_send,--wrap=door_process_end \
	-Wl,--wrap=door_process_free,--wrap=awake_begin,--wrap=awake_end \
	-Wl,--wrap=mesh_interfaces,--wrap=g_timeout_add_seconds
