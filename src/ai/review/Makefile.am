libparlour_a_SOURCES += \
	src/ai/review/analysis.c src/ai/review/analysis.h \
	src/ai/review/fair-play.c src/ai/review/fair-play.h \
	src/ai/review/judge.c src/ai/review/judge.h \
	src/ai/review/review.c src/ai/review/review.h \
	src/ai/review/reviewer.c src/ai/review/reviewer.h \
	src/ai/review/stored.c src/ai/review/stored.h \
	src/ai/review/words.c src/ai/review/words.h
