libparlour_a_SOURCES += \
	src/app/switching/switching.c src/app/switching/switching.h
