bin_PROGRAMS += parlour-cli
parlour_cli_SOURCES =
parlour_cli_SOURCES += \
	ui/cli/board.c ui/cli/board.h \
	ui/cli/main.c \
	ui/cli/subcommand.c ui/cli/subcommand.h

include ui/cli/engine/Makefile.am
include ui/cli/join/Makefile.am
include ui/cli/profile/Makefile.am
include ui/cli/records/Makefile.am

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
