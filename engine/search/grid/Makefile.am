WEIGHT_FILES += data/weights/connect6.bin data/weights/pente.bin
libparlour_a_SOURCES += \
	engine/search/grid/board.c engine/search/grid/board.h \
	engine/search/grid/connect6.c \
	engine/search/grid/counting.c engine/search/grid/counting.h \
	engine/search/grid/engine.c engine/search/grid/engine.h \
	engine/search/grid/grid.c engine/search/grid/grid.h \
	engine/search/grid/pente.c \
	engine/search/grid/sight.c engine/search/grid/sight.h \
	engine/search/grid/solver.c engine/search/grid/solver.h \
	engine/search/grid/threats.c engine/search/grid/threats.h \
	engine/search/grid/tree.c engine/search/grid/tree.h
