include engine/rules/Makefile.am
include engine/formats/Makefile.am
include engine/search/Makefile.am
