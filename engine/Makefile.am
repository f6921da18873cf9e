libparlour_a_SOURCES += \
	engine/formats/moves.c engine/formats/moves.h \
	engine/rules/bitboard.h \
	engine/rules/game.c engine/rules/game.h \
	engine/rules/gomoku.c \
	engine/rules/position.c engine/rules/position.h \
	engine/rules/reversi.c \
	engine/rules/translatable.h
