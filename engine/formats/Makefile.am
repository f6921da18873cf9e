libparlour_a_SOURCES += \
	engine/formats/moves.c engine/formats/moves.h
