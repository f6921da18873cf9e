# `make check` runs the C tests. ./run-tests runs them and the end-to-end tests, through pytest.
TESTS = $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = export G_TEST_SRCDIR=$(abs_top_srcdir);
LDADD = $(PARLOUR_LIBS)
include tests/discovery/Makefile.am
include tests/fuzz/Makefile.am
include tests/draw/Makefile.am
