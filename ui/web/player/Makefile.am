pkglibexec_PROGRAMS += parlour-guest
parlour_guest_SOURCES = \
	ui/web/player/feed.c ui/web/player/feed.h \
	ui/web/player/main.c \
	ui/web/player/player.c ui/web/player/player.h
parlour_guest_LDADD = $(PARLOUR_LIBS)
