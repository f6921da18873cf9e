libparlour_a_SOURCES += \
	engine/formats/gamefile.h \
	engine/formats/moves.c engine/formats/moves.h \
	engine/formats/saved.h \
	engine/formats/span.c engine/formats/span.h
