libparlour_a_SOURCES += \
	src/view/study/actions.c src/view/study/actions.h \
	src/view/study/actions/coach.c \
	src/view/study/actions/editor.c \
	src/view/study/actions/replay.c \
	src/view/study/actions/row.h \
	src/view/study/board-marks.c src/view/study/board-marks.h \
	src/view/study/coach.c src/view/study/coach.h \
	src/view/study/editor.c src/view/study/editor.h \
	src/view/study/facts.c src/view/study/facts.h \
	src/view/study/move-card.c src/view/study/move-card.h \
	src/view/study/outline.c src/view/study/outline.h \
	src/view/study/puzzles.c src/view/study/puzzles.h \
	src/view/study/replay-cursor.c src/view/study/replay-cursor.h \
	src/view/study/review.c src/view/study/review.h \
	src/view/study/sheet.c src/view/study/sheet.h \
	src/view/study/study.c src/view/study/study.h \
	src/view/study/study-private.h \
	src/view/study/study-view.c src/view/study/study-view.h \
	src/view/study/words.c src/view/study/words.h
