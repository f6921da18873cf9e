libparlour_a_SOURCES += \
	engine/formats/brackets.c engine/formats/brackets.h \
	engine/formats/charset.c engine/formats/charset.h \
	engine/formats/contest.c \
	engine/formats/dates.c engine/formats/dates.h \
	engine/formats/draft.c engine/formats/draft.h \
	engine/formats/formats.h \
	engine/formats/game-tree.c engine/formats/game-tree.h \
	engine/formats/gamefile.c engine/formats/gamefile.h \
	engine/formats/ggf.c \
	engine/formats/grow.c engine/formats/grow.h \
	engine/formats/list.c \
	engine/formats/list-line.c engine/formats/list-line.h \
	engine/formats/load.c engine/formats/load.h \
	engine/formats/memory.c engine/formats/memory.h \
	engine/formats/moves.c engine/formats/moves.h \
	engine/formats/notation.c engine/formats/notation.h \
	engine/formats/notes.c engine/formats/notes.h \
	engine/formats/obf.c engine/formats/obf.h \
	engine/formats/opening-list.c engine/formats/opening-list.h \
	engine/formats/packed.h \
	engine/formats/pgn.c \
	engine/formats/pgn-tags.c engine/formats/pgn-tags.h \
	engine/formats/pgn-write.c \
	engine/formats/pos.c \
	engine/formats/protocols.c engine/formats/protocols.h \
	engine/formats/psq.c \
	engine/formats/recognise.c engine/formats/recognise.h \
	engine/formats/renlib.c \
	engine/formats/results.c engine/formats/results.h \
	engine/formats/rif.c \
	engine/formats/sav.c \
	engine/formats/saved.c engine/formats/saved.h \
	engine/formats/sgf.c \
	engine/formats/sgf-names.h \
	engine/formats/sgf-write.c \
	engine/formats/span.c engine/formats/span.h \
	engine/formats/step.c engine/formats/step.h \
	engine/formats/survey.c engine/formats/survey.h \
	engine/formats/table.c \
	engine/formats/transcript.c \
	engine/formats/validate.c engine/formats/validate.h \
	engine/formats/writers.c \
	engine/formats/wthor.c
