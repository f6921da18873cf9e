libparlour_a_SOURCES += engine/search/search.c engine/search/search.h
include engine/search/five/Makefile.am
