libparlour_a_SOURCES += \
	engine/search/lines/board.c engine/search/lines/board.h \
	engine/search/lines/budget.h \
	engine/search/lines/features.c engine/search/lines/features.h \
	engine/search/lines/network.c engine/search/lines/network.h \
	engine/search/lines/root.c engine/search/lines/root.h \
	engine/search/lines/searcher.c engine/search/lines/searcher.h \
	engine/search/lines/solver.c engine/search/lines/solver.h \
	engine/search/lines/table.c engine/search/lines/table.h \
	engine/search/lines/think.c engine/search/lines/think.h \
	engine/search/lines/tree.c engine/search/lines/tree.h
