libparlour_a_SOURCES += \
	src/app/ratings/ratings.c src/app/ratings/ratings.h
