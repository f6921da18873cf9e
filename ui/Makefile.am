# The board and what it needs, which a test and a benchmark also link.
noinst_LIBRARIES += libboard.a
libboard_a_CPPFLAGS = $(AM_CPPFLAGS) $(GTK_CFLAGS)
libboard_a_SOURCES = \
	ui/announcement.c \
	ui/board-accessible.c \
	ui/board-cell.c ui/board-cell.h \
	ui/board-draw.c \
	ui/board-input.c ui/board-private.h \
	ui/board-view.c ui/board-view.h \
	ui/desktop.c ui/desktop.h \
	ui/line-player.c ui/line-player.h \
	ui/widget.c ui/widget.h

bin_PROGRAMS += parlour
parlour_CPPFLAGS = $(AM_CPPFLAGS) $(GTK_CFLAGS)
parlour_LDADD = libboard.a libdraw.a $(PARLOUR_LIBS) $(GTK_LIBS) -lm
nodist_parlour_SOURCES = ui/resources.c
parlour_SOURCES = \
	ui/actions.c ui/actions.h \
	ui/alerts.c ui/alerts.h \
	ui/announcer.c ui/announcer.h \
	ui/avatar.c ui/avatar.h \
	ui/card.c ui/card.h \
	ui/card-list.c ui/card-list.h \
	ui/challenge-cards.c ui/challenge-cards.h \
	ui/chat-pane.c ui/chat-pane.h \
	ui/chat-view.c ui/chat-view.h \
	ui/choices.c ui/choices.h \
	ui/clock-box.c ui/clock-box.h \
	ui/connect-box.c ui/connect-box.h \
	ui/dialogs.c ui/dialogs.h \
	ui/empty-lobby.c ui/empty-lobby.h \
	ui/engines-page.c ui/engines-page.h \
	ui/game-button.c ui/game-button.h \
	ui/game-cards.c ui/game-cards.h \
	ui/game-panel.c ui/game-panel.h \
	ui/help-page.c ui/help-page.h \
	ui/keys.c ui/keys.h \
	ui/leave-dialog.c ui/leave-dialog.h \
	ui/leak-check.c \
	ui/levels.c ui/levels.h \
	ui/lobby-page.c ui/lobby-page.h \
	ui/local-games.c ui/local-games.h \
	ui/main.c \
	ui/menu-popover.c ui/menu-popover.h \
	ui/move-list.c ui/move-list.h \
	ui/network-panel.c ui/network-panel.h \
	ui/notices.c ui/notices.h \
	ui/notifier.c ui/notifier.h \
	ui/play-page.c ui/play-page.h \
	ui/player-popover.c ui/player-popover.h \
	ui/player-row.c ui/player-row.h \
	ui/popover.c ui/popover.h \
	ui/profile-popover.c ui/profile-popover.h \
	ui/rating-label.c ui/rating-label.h \
	ui/rules-box.c ui/rules-box.h \
	ui/seat-card.c ui/seat-card.h \
	ui/speaker.c ui/speaker.h \
	ui/status-line.c ui/status-line.h \
	ui/stranger-cards.c ui/stranger-cards.h \
	ui/terms-popover.c ui/terms-popover.h \
	ui/theme.c ui/theme.h \
	ui/turn-card.c ui/turn-card.h \
	ui/unfinished-cards.c ui/unfinished-cards.h \
	ui/window-actions.c ui/window-private.h \
	ui/window.c ui/window.h

ui_resources = \
	ui/card.ui \
	ui/chat-view.ui \
	ui/clock-box.ui \
	ui/connect-box.ui \
	ui/empty-lobby.ui \
	ui/engines-page.ui \
	ui/game-button.ui \
	ui/game-panel.ui \
	ui/lobby-page.ui \
	ui/menu-popover.ui \
	ui/network-panel.ui \
	ui/notices.ui \
	ui/play-page.ui \
	ui/player-popover.ui \
	ui/player-row.ui \
	ui/profile-popover.ui \
	ui/rules-box.ui \
	ui/seat-card.ui \
	ui/status-line.ui \
	ui/terms-popover.ui \
	ui/window.ui \
	ui/contrast.css \
	ui/style.css

include ui/files/Makefile.am
include ui/preferences/Makefile.am
include ui/study/Makefile.am
include ui/tournament/Makefile.am
include ui/who/Makefile.am

ui/parlour.gresource.xml: Makefile
	$(AM_V_GEN)$(MKDIR_P) ui && { echo '<gresources><gresource prefix="/parlour">'; \
		printf '<file>%s</file>\n' $(ui_resources) | sed 's,>ui/,>,'; \
		echo '</gresource></gresources>'; } >$@

ui/resources.c: ui/parlour.gresource.xml $(ui_resources)
	$(AM_V_GEN)$(GLIB_COMPILE_RESOURCES) --generate-source --target=$@ \
		--sourcedir=$(top_srcdir)/ui ui/parlour.gresource.xml

CLEANFILES += ui/parlour.gresource.xml ui/resources.c
EXTRA_DIST += $(ui_resources)
