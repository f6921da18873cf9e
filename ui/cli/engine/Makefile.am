parlour_cli_SOURCES += \
	ui/cli/engine/analyse.c \
	ui/cli/engine/duel.c \
	ui/cli/engine/engine.c \
	ui/cli/engine/perft.c \
	ui/cli/engine/position.c \
	ui/cli/engine/position-options.c ui/cli/engine/position-options.h \
	ui/cli/engine/solve.c
