libparlour_a_SOURCES += \
	engine/formats/charset.c engine/formats/charset.h \
	engine/formats/draft.c engine/formats/draft.h \
	engine/formats/formats.h \
	engine/formats/gamefile.c engine/formats/gamefile.h \
	engine/formats/ggf.c \
	engine/formats/list.c \
	engine/formats/list-line.c engine/formats/list-line.h \
	engine/formats/moves.c engine/formats/moves.h \
	engine/formats/notation.c engine/formats/notation.h \
	engine/formats/obf.c engine/formats/obf.h \
	engine/formats/opening-list.c engine/formats/opening-list.h \
	engine/formats/pgn.c \
	engine/formats/pos.c \
	engine/formats/protocols.c engine/formats/protocols.h \
	engine/formats/psq.c \
	engine/formats/renlib.c \
	engine/formats/vet.c engine/formats/vet.h \
	engine/formats/sav.c \
	engine/formats/saved.c engine/formats/saved.h \
	engine/formats/sgf.c \
	engine/formats/sgf-write.c \
	engine/formats/span.c engine/formats/span.h \
	engine/formats/transcript.c \
	engine/formats/tree.c engine/formats/tree.h \
	engine/formats/writers.c \
	engine/formats/wthor.c
