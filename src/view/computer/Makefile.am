libparlour_a_SOURCES += \
	src/view/computer/opponents.c src/view/computer/opponents.h
