libparlour_a_SOURCES += \
	src/view/play/guide.c src/view/play/guide.h \
	src/view/play/status.c src/view/play/status.h
