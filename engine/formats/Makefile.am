libparlour_a_SOURCES += \
	engine/formats/charset.c engine/formats/charset.h \
	engine/formats/dates.c engine/formats/dates.h \
	engine/formats/game-tree.c engine/formats/game-tree.h \
	engine/formats/gamefile.c engine/formats/gamefile.h \
	engine/formats/load.c engine/formats/load.h \
	engine/formats/memory.c engine/formats/memory.h \
	engine/formats/moves.c engine/formats/moves.h \
	engine/formats/notation.c engine/formats/notation.h \
	engine/formats/notes.c engine/formats/notes.h \
	engine/formats/obf.c engine/formats/obf.h \
	engine/formats/opening-list.c engine/formats/opening-list.h \
	engine/formats/packed.h \
	engine/formats/protocols.c engine/formats/protocols.h \
	engine/formats/saved.c engine/formats/saved.h \
	engine/formats/span.c engine/formats/span.h \
	engine/formats/writers.c

include engine/formats/draft/Makefile.am
include engine/formats/types/Makefile.am
