libparlour_a_SOURCES += \
	engine/rules/action.c \
	engine/rules/bitboard.h \
	engine/rules/connect6.c \
	engine/rules/fouls.c engine/rules/fouls.h \
	engine/rules/game.c engine/rules/game.h \
	engine/rules/gomoku.c \
	engine/rules/line.c engine/rules/line.h \
	engine/rules/opening.c engine/rules/opening.h \
	engine/rules/openings-placing.c \
	engine/rules/openings-renju.c \
	engine/rules/openings-swap.c \
	engine/rules/pente.c \
	engine/rules/position.c engine/rules/position.h \
	engine/rules/renju.c \
	engine/rules/reversi.c \
	engine/rules/rows.c engine/rules/rows.h \
	engine/rules/translatable.h
