libparlour_a_SOURCES += \
	src/view/offline/duel.c src/view/offline/duel.h \
	src/view/offline/duel-report.c src/view/offline/duel-report.h \
	src/view/offline/engine.c src/view/offline/engine.h \
	src/view/offline/output.c src/view/offline/output.h \
	src/view/offline/position.c src/view/offline/position.h \
	src/view/offline/review.c src/view/offline/review.h \
	src/view/offline/search-options.c src/view/offline/search-options.h
