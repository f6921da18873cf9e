libparlour_a_SOURCES += \
	src/app/tournaments/entrant.c \
	src/app/tournaments/gossip.c \
	src/app/tournaments/orders.c \
	src/app/tournaments/organiser.c \
	src/app/tournaments/private.h \
	src/app/tournaments/relay.c \
	src/app/tournaments/replicas.c \
	src/app/tournaments/reports.c \
	src/app/tournaments/rulings.c \
	src/app/tournaments/tournaments.c src/app/tournaments/tournaments.h \
	src/app/tournaments/wall.c \
	src/app/tournaments/words.c
