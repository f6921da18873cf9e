libparlour_a_SOURCES += engine/search/search.c engine/search/search.h
include engine/search/five/Makefile.am
libparlour_a_SOURCES += engine/search/openings.c engine/search/openings.h
libparlour_a_SOURCES += engine/search/pace.c engine/search/pace.h engine/search/processor.h
include engine/search/grid/Makefile.am
include engine/search/reversi/Makefile.am
