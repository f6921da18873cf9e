libparlour_a_SOURCES += \
	src/view/network/network.c src/view/network/network.h
