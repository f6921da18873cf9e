include tests/view/library/Makefile.am
include tests/view/tournament/Makefile.am
include tests/view/study/Makefile.am
