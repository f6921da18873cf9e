include tests/view/library/Makefile.am
include tests/view/tournament/Makefile.am
include tests/view/study/Makefile.am
include tests/view/chat/Makefile.am
include tests/view/lobby/Makefile.am
include tests/view/network/Makefile.am
include tests/view/guest/Makefile.am
include tests/view/invite/Makefile.am
