libparlour_a_SOURCES += \
	engine/search/reversi/board.h \
	engine/search/reversi/choices-avx512.h \
	engine/search/reversi/endgame.h \
	engine/search/reversi/engine.c engine/search/reversi/engine.h \
	engine/search/reversi/evaluate.h \
	engine/search/reversi/kernel-avx2.c engine/search/reversi/kernel-avx512.c \
	engine/search/reversi/kernel-portable.c \
	engine/search/reversi/last-squares.h \
	engine/search/reversi/levels.c engine/search/reversi/levels.h \
	engine/search/reversi/model.c engine/search/reversi/model.h \
	engine/search/reversi/searcher.c engine/search/reversi/searcher.h \
	engine/search/reversi/table.c engine/search/reversi/table.h \
	engine/search/reversi/team.c engine/search/reversi/team.h \
	engine/search/reversi/think.c engine/search/reversi/think.h \
	engine/search/reversi/tree.h

WEIGHT_FILES += data/weights/reversi.bin
