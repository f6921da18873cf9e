WEIGHT_FILES += data/weights/five.bin
libparlour_a_SOURCES += \
	engine/search/five/board.c engine/search/five/board.h \
	engine/search/five/five.c engine/search/five/five.h \
	engine/search/five/fours.c engine/search/five/fours.h \
	engine/search/five/levels.c engine/search/five/levels.h \
	engine/search/five/moves.c engine/search/five/moves.h \
	engine/search/five/rules.c engine/search/five/rules.h \
	engine/search/five/shapes.c engine/search/five/shapes.h \
	engine/search/five/solver.c engine/search/five/solver.h
