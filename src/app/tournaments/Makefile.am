libparlour_a_SOURCES += \
	src/app/tournaments/boards.c src/app/tournaments/boards.h \
	src/app/tournaments/entrant.c src/app/tournaments/entrant.h \
	src/app/tournaments/gossip.c src/app/tournaments/gossip.h \
	src/app/tournaments/messages.c \
	src/app/tournaments/orders.c \
	src/app/tournaments/organiser.c src/app/tournaments/organiser.h \
	src/app/tournaments/player.c \
	src/app/tournaments/publish.c src/app/tournaments/publish.h \
	src/app/tournaments/relay.c src/app/tournaments/relay.h \
	src/app/tournaments/replica.c src/app/tournaments/replica.h \
	src/app/tournaments/replicas.c src/app/tournaments/replicas.h \
	src/app/tournaments/reports.c src/app/tournaments/reports.h \
	src/app/tournaments/rulings.c \
	src/app/tournaments/services.c src/app/tournaments/services.h \
	src/app/tournaments/tournaments.c src/app/tournaments/tournaments.h \
	src/app/tournaments/tournaments-private.h \
	src/app/tournaments/words.c src/app/tournaments/words.h
