libparlour_a_SOURCES += \
	src/view/card.c src/view/card.h \
	src/view/events-json.c src/view/events-json.h \
	src/view/lines.c src/view/lines.h \
	src/view/reports.c src/view/reports.h \
	src/view/snapshot.c src/view/snapshot.h
include src/view/library/Makefile.am
include src/view/chat/Makefile.am
include src/view/invite/Makefile.am
include src/view/lobby/Makefile.am
include src/view/network/Makefile.am
include src/view/preferences/Makefile.am
include src/view/shell/Makefile.am
libparlour_a_SOURCES += src/view/terms-json.c src/view/terms-json.h
include src/view/tournament/Makefile.am
include src/view/computer/Makefile.am
include src/view/offline/Makefile.am
include src/view/study/Makefile.am
include src/view/guest/Makefile.am
