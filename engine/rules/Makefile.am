libparlour_a_SOURCES += \
	engine/rules/action.c \
	engine/rules/vector/avx2.h engine/rules/vector/avx2-begin.h engine/rules/vector/avx2-end.h \
	engine/rules/bitboard.h engine/rules/vector/bitboard-avx2.h \
	engine/rules/connect6.c \
	engine/rules/fouls.c engine/rules/fouls.h \
	engine/rules/game.c engine/rules/game.h \
	engine/rules/gomoku.c \
	engine/rules/line.c engine/rules/line.h \
	engine/rules/numbering.c engine/rules/numbering.h \
	engine/rules/opening.c engine/rules/opening.h \
	engine/rules/opening-balanced.c engine/rules/opening-balanced.inc \
	engine/rules/openings-placing.c \
	engine/rules/openings-renju.c \
	engine/rules/openings-swap.c \
	engine/rules/pente.c \
	engine/rules/position.c engine/rules/position.h \
	engine/rules/renju.c \
	engine/rules/reversi.c engine/rules/reversi.h \
	engine/rules/reversi-avx2.c engine/rules/reversi-perft.h \
	engine/rules/rows.c engine/rules/rows.h \
	engine/rules/translatable.h
