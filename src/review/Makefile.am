libparlour_a_SOURCES += \
	src/review/analysis.c src/review/analysis.h \
	src/review/annotate.c \
	src/review/fair-play.c src/review/fair-play.h \
	src/review/judge.c src/review/judge.h \
	src/review/review.c src/review/review.h \
	src/review/reviewer.c src/review/reviewer.h \
	src/review/stored.c src/review/stored.h \
	src/review/words.c src/review/words.h
