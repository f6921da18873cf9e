AM_CPPFLAGS = -I$(top_srcdir) -include config.h -DPREFIX='"$(prefix)"' -DDATADIR='"$(datadir)"' \
	-DLOCALEDIR='"$(localedir)"' -DPKGLIBEXECDIR='"$(pkglibexecdir)"' $(CORE_CFLAGS) \
	$(QRENCODE_CFLAGS)
AM_CFLAGS = -std=c11 -pthread $(WARNING_CFLAGS) $(SANITIZER_FLAGS)
AM_LDFLAGS = $(SANITIZER_FLAGS) -Wl,--as-needed
ARFLAGS = cr

# Everything that the window and the terminal client share.
noinst_LIBRARIES = libparlour.a
libparlour_a_SOURCES =
PARLOUR_LIBS = libparlour.a $(CORE_LIBS) $(AVAHI_CLIENT_LIBS) $(QRENCODE_LIBS) -lm

bin_PROGRAMS =
noinst_PROGRAMS =
check_PROGRAMS =
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = CHANGELOG.md CONTRIBUTING.md README.md docs

include data/weights/Makefile.am
include engine/Makefile.am
include discovery/Makefile.am
include src/common/Makefile.am
include src/link/Makefile.am
include src/match/Makefile.am
include src/store/Makefile.am
include src/profile/Makefile.am
include src/ai/Makefile.am
include src/tournament/Makefile.am
include src/session/Makefile.am
include src/view/play/Makefile.am
include src/app/Makefile.am
include src/command/Makefile.am
include src/view/Makefile.am
include ui/cli/Makefile.am
include ui/web/page/Makefile.am
include ui/web/player/Makefile.am
include ui/web/server/Makefile.am
if CAIRO
include src/draw/Makefile.am
else
parlour_cli_SOURCES += src/draw/picture-missing.c src/draw/picture.h
endif
include po/Makefile.am
if GTK
include ui/gtk/Makefile.am
include data/Makefile.am
endif
include data/completion/Makefile.am
include data/firewall/Makefile.am
include data/man/Makefile.am
include debian/Makefile.am
include tests/Makefile.am
include tools/Makefile.am
if SANITIZERS
include tools/precompiled.am
endif

uninstall-hook: $(AFTER_UNINSTALL)
.PHONY: $(AFTER_UNINSTALL)
