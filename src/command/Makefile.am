libparlour_a_SOURCES += \
	src/command/arguments.c src/command/arguments.h \
	src/command/commands.c src/command/commands.h \
	src/command/commands-computer.c \
	src/command/commands-games.c \
	src/command/commands-player.c \
	src/command/commands-private.h \
	src/command/commands-strangers.c \
	src/command/commands-tournament.c \
	src/command/replies.c src/command/replies.h
