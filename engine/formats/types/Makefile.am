libparlour_a_SOURCES += \
	engine/formats/types/brackets.c engine/formats/types/brackets.h \
	engine/formats/types/contest.c \
	engine/formats/types/formats.h \
	engine/formats/types/ggf.c \
	engine/formats/types/list.c \
	engine/formats/types/list-line.c engine/formats/types/list-line.h \
	engine/formats/types/pgn.c \
	engine/formats/types/pgn-tags.c engine/formats/types/pgn-tags.h \
	engine/formats/types/pgn-write.c \
	engine/formats/types/pos.c \
	engine/formats/types/psq.c \
	engine/formats/types/recognise.c engine/formats/types/recognise.h \
	engine/formats/types/renlib.c \
	engine/formats/types/rif.c \
	engine/formats/types/sav.c \
	engine/formats/types/sgf.c \
	engine/formats/types/sgf-names.h \
	engine/formats/types/sgf-write.c \
	engine/formats/types/survey.c engine/formats/types/survey.h \
	engine/formats/types/table.c \
	engine/formats/types/transcript.c \
	engine/formats/types/writing.c engine/formats/types/writing.h \
	engine/formats/types/wthor.c
