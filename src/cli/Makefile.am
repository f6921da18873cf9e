bin_PROGRAMS += parlour-cli
parlour_cli_SOURCES = \
	src/cli/analyse.c \
	src/cli/backup.c \
	src/cli/board.c src/cli/board.h \
	src/cli/console.c src/cli/console.h \
	src/cli/convert.c \
	src/cli/delete.c \
	src/cli/duel.c \
	src/cli/duel-report.c src/cli/duel-report.h \
	src/cli/engine.c \
	src/cli/events-json.c src/cli/events-text.c src/cli/events.h \
	src/cli/export.c \
	src/cli/game-source.c src/cli/game-source.h \
	src/cli/game-text.c src/cli/game-text.h \
	src/cli/games.c \
	src/cli/history.c \
	src/cli/import.c \
	src/cli/join.c \
	src/cli/library.c src/cli/library.h \
	src/cli/main.c \
	src/cli/matches.c src/cli/matches.h \
	src/cli/perft.c \
	src/cli/players.c \
	src/cli/position.c \
	src/cli/position-options.c src/cli/position-options.h \
	src/cli/record.c \
	src/cli/review.c \
	src/cli/search-options.c src/cli/search-options.h \
	src/cli/selection.c src/cli/selection.h \
	src/cli/show.c \
	src/cli/solve.c \
	src/cli/subcommand.c src/cli/subcommand.h \
	src/cli/tournament.c \
	src/cli/who.c src/cli/who.h \
	src/cli/undo-import.c \
	src/cli/verify.c
parlour_cli_CPPFLAGS = $(AM_CPPFLAGS) $(READLINE_CFLAGS)
parlour_cli_LDADD = $(PARLOUR_LIBS) $(READLINE_LIBS)

# Under this name, parlour-cli is a Gomocup engine.
noinst_SCRIPTS = pbrain-parlour
CLEANFILES += pbrain-parlour
pbrain-parlour:
	$(AM_V_GEN)ln -sf parlour-cli $@

install-exec-hook:
	ln -sf "$$(echo parlour-cli | sed '$(transform)')" "$(DESTDIR)$(bindir)/pbrain-parlour"

uninstall-hook:
	rm -f "$(DESTDIR)$(bindir)/pbrain-parlour"
