libparlour_a_SOURCES += \
	src/view/guest/frame.c src/view/guest/frame.h \
	src/view/guest/screen.c src/view/guest/screen.h \
	src/view/guest/section.c src/view/guest/section.h \
	src/view/guest/words.c src/view/guest/words.h
