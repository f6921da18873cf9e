libparlour_a_SOURCES += \
	src/view/play/board-json.c src/view/play/board-json.h \
	src/view/play/board.c src/view/play/board.h \
	src/view/play/event-fields.c src/view/play/event-fields.h \
	src/view/play/game-card.c src/view/play/game-card.h \
	src/view/play/guide.c src/view/play/guide.h \
	src/view/play/key-sets.h \
	src/view/play/moves.c src/view/play/moves.h \
	src/view/play/page.c src/view/play/page.h \
	src/view/play/panel.c src/view/play/panel.h \
	src/view/play/points.c src/view/play/points.h \
	src/view/play/seats.c src/view/play/seats.h \
	src/view/play/status.c src/view/play/status.h \
	src/view/play/turn-card.c src/view/play/turn-card.h \
	src/view/play/typing.c src/view/play/typing.h
