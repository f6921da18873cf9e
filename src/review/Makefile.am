libparlour_a_SOURCES += \
	src/review/review.h \
	src/review/words.h
