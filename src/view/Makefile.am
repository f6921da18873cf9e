libparlour_a_SOURCES += \
	src/view/card.c src/view/card.h \
	src/view/snapshot.c src/view/snapshot.h
include src/view/library/Makefile.am
