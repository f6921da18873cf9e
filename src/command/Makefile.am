libparlour_a_SOURCES += \
	src/command/arguments.c src/command/arguments.h \
	src/command/call.c src/command/call.h \
	src/command/command.c src/command/command.h \
	src/command/commands-challenges.c \
	src/command/commands-chat.c \
	src/command/commands-computer.c \
	src/command/commands-games.c \
	src/command/commands-general.c \
	src/command/commands-host.c \
	src/command/commands-library.c \
	src/command/commands-network.c \
	src/command/commands-people.c \
	src/command/commands-player.c src/command/commands-player.h \
	src/command/commands-strangers.c \
	src/command/commands-tournament.c \
	src/command/request-json.c src/command/request-json.h \
	src/command/slash.c src/command/slash.h \
	src/command/table.c src/command/table.h
