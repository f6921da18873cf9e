libparlour_a_SOURCES += \
	src/lobby/tournaments.h \
	src/lobby/tournaments/commands.c \
	src/lobby/tournaments/copies.c \
	src/lobby/tournaments/entrant.c \
	src/lobby/tournaments/gossip.c \
	src/lobby/tournaments/orders.c \
	src/lobby/tournaments/organiser.c \
	src/lobby/tournaments/private.h \
	src/lobby/tournaments/relay.c \
	src/lobby/tournaments/reports.c \
	src/lobby/tournaments/rulings.c \
	src/lobby/tournaments/tournaments.c \
	src/lobby/tournaments/wall.c \
	src/lobby/tournaments/words.c
