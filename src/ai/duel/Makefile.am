libparlour_a_SOURCES += \
	src/ai/duel/duel.c src/ai/duel/duel.h \
	src/ai/duel/duel-score.c src/ai/duel/duel-score.h
