WEIGHT_FILES += data/weights/five.bin
libparlour_a_SOURCES += \
	engine/search/five/board.c engine/search/five/board.h \
	engine/search/five/budget.h \
	engine/search/five/features.c engine/search/five/features.h \
	engine/search/five/five.c engine/search/five/five.h \
	engine/search/five/fours.c engine/search/five/fours.h \
	engine/search/five/levels.c engine/search/five/levels.h \
	engine/search/five/moves.c engine/search/five/moves.h \
	engine/search/five/network.c engine/search/five/network.h \
	engine/search/five/root.c engine/search/five/root.h \
	engine/search/five/searcher.c engine/search/five/searcher.h \
	engine/search/five/shapes.c engine/search/five/shapes.h \
	engine/search/five/solver.c engine/search/five/solver.h \
	engine/search/five/table.c engine/search/five/table.h \
	engine/search/five/tree.c engine/search/five/tree.h
