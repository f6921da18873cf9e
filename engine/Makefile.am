libparlour_a_SOURCES += \
	engine/rules/bitboard.h \
	engine/rules/game.c engine/rules/game.h \
	engine/rules/gomoku.c \
	engine/rules/position.c engine/rules/position.h \
	engine/rules/reversi.c
