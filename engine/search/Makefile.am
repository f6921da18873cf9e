libparlour_a_SOURCES += \
	engine/search/clock-and-dice.c \
	engine/search/openings.c engine/search/openings.h \
	engine/search/pace.c engine/search/pace.h \
	engine/search/pages.c engine/search/pages.h \
	engine/search/processor.h \
	engine/search/search.c engine/search/search.h
include engine/search/five/Makefile.am
include engine/search/grid/Makefile.am
include engine/search/lines/Makefile.am
include engine/search/reversi/Makefile.am
