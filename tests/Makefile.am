# `make check` runs the C tests. ./run-tests runs them and the end-to-end tests, through pytest.
TESTS = $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = export G_TEST_SRCDIR=$(abs_top_srcdir);
LDADD = $(PARLOUR_LIBS)
EXTRA_DIST += $(wildcard $(srcdir)/tests/formats/[0-9]*) tests/outside.h tests/link/vectors
include tests/common/Makefile.am
include tests/discovery/Makefile.am
include tests/engine/Makefile.am
include tests/link/Makefile.am
include tests/lobby/Makefile.am
include tests/match/Makefile.am
include tests/play/Makefile.am
include tests/review/Makefile.am
include tests/store/Makefile.am
include tests/fuzz/Makefile.am
if GTK
include tests/draw/Makefile.am
endif
include tests/search/five.am
include tests/search/Makefile.am
include tests/gamefiles/Makefile.am
include tests/engines/Makefile.am
include tests/study/Makefile.am
include tests/tournament/Makefile.am
