libparlour_a_SOURCES += \
	engine/search/grid/connect6.c \
	engine/search/grid/engine.c engine/search/grid/engine.h \
	engine/search/grid/grid.c engine/search/grid/grid.h \
	engine/search/grid/pente.c \
	engine/search/grid/threats.c engine/search/grid/threats.h \
	engine/search/grid/tree.c engine/search/grid/tree.h
