libparlour_a_SOURCES += \
	src/app/assistant/hints.c \
	src/app/assistant/reviews.c src/app/assistant/reviews.h
