# `make check` runs the C tests. ./run-tests runs them and the end-to-end tests, through pytest.
TESTS = $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = export G_TEST_SRCDIR=$(abs_top_srcdir);
LDADD = $(PARLOUR_LIBS)
EXTRA_DIST += $(wildcard $(srcdir)/tests/formats/[0-9]*) tests/outside.h tests/link/vectors \
	tests/ai/yixin tests/store/cases
rig_files = tests/app/rig.c tests/app/rig.h
rig_flags = $(AM_LDFLAGS) -Wl,--wrap=mesh_listen,--wrap=dial_add,--wrap=dial_add_typed \
	-Wl,--wrap=g_socket_get_local_address,--wrap=g_socket_get_remote_address
include tests/command/Makefile.am
include tests/common/Makefile.am
include tests/discovery/Makefile.am
include tests/engine/rules/Makefile.am
include tests/link/Makefile.am
include tests/app/Makefile.am
include tests/match/Makefile.am
include tests/session/Makefile.am
include tests/ai/review/Makefile.am
include tests/store/Makefile.am
include tests/fuzz/Makefile.am
if GTK
include tests/draw/Makefile.am
endif
include tests/engine/search/five.am
include tests/engine/search/Makefile.am
include tests/engine/formats/Makefile.am
include tests/ai/Makefile.am
include tests/view/Makefile.am
include tests/tournament/Makefile.am
include tests/view/play/Makefile.am
include tests/view/shell/Makefile.am
include tests/web/player/Makefile.am
include tests/web/server/Makefile.am
