libparlour_a_SOURCES += \
	src/engines/brain.c src/engines/brain.h \
	src/engines/weights.c src/engines/weights.h
