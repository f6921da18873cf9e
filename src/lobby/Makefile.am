libparlour_a_SOURCES += \
	src/lobby/arguments.c src/lobby/arguments.h \
	src/lobby/challenges.c src/lobby/challenges.h \
	src/lobby/chat.c src/lobby/chat.h \
	src/lobby/clones.c src/lobby/commands-strangers.c src/lobby/strangers.c src/lobby/strangers.h \
	src/lobby/commands.c src/lobby/commands.h src/lobby/commands-private.h \
	src/lobby/commands-computer.c src/lobby/commands-games.c \
	src/lobby/computer.c src/lobby/computer.h \
	src/lobby/delivery.c \
	src/lobby/hints.c \
	src/lobby/event.h \
	src/lobby/games.c src/lobby/games.h \
	src/lobby/import-words.c src/lobby/import-words.h \
	src/lobby/imports.c src/lobby/imports.h \
	src/lobby/library.c src/lobby/library.h \
	src/lobby/lobby.c src/lobby/lobby.h src/lobby/lobby-private.h \
	src/lobby/local.c src/lobby/local.h \
	src/lobby/network.c src/lobby/network.h \
	src/lobby/notebook.c src/lobby/notebook.h \
	src/lobby/options.c src/lobby/options.h \
	src/lobby/outbox.c src/lobby/outbox.h \
	src/lobby/pending.c \
	src/lobby/player.c src/lobby/player.h \
	src/lobby/policy.c src/lobby/policy.h src/lobby/policy-value.c src/lobby/policy-value.h \
	src/lobby/profile.c src/lobby/profile.h \
	src/lobby/profile-backup.c src/lobby/profile-backup.h \
	src/lobby/profile-folder.c src/lobby/profile-folder.h \
	src/lobby/profiles.c src/lobby/profiles.h \
	src/lobby/commands-player.c \
	src/lobby/made-up-name.c src/lobby/made-up-name.h \
	src/lobby/switching.c src/lobby/switching.h \
	src/lobby/ratings.c src/lobby/ratings.h \
	src/lobby/recovery.c \
	src/lobby/rematch.c \
	src/lobby/replies.c src/lobby/replies.h \
	src/lobby/report.c \
	src/lobby/reviews.c src/lobby/reviews.h \
	src/lobby/roster.c \
	src/lobby/settings.c \
	src/lobby/setup.c \
	src/lobby/trust.c \
	src/lobby/unfinished.c src/lobby/unfinished.h

include src/lobby/tournaments/Makefile.am
