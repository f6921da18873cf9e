AM_CPPFLAGS += $(AVAHI_CLIENT_CFLAGS) $(AVAHI_CORE_CFLAGS)

libparlour_a_SOURCES += \
	discovery/catalog.c discovery/catalog.h \
	discovery/client.c discovery/client.h \
	discovery/daemon.c discovery/daemon.h \
	discovery/discovery.c discovery/discovery.h \
	discovery/embedded.c discovery/embedded.h \
	discovery/placed.c discovery/placed.h \
	discovery/publication.c discovery/publication.h \
	discovery/query.c discovery/query.h \
	discovery/report.h \
	discovery/resolver.c discovery/resolver.h \
	discovery/timer.h \
	discovery/txt.c discovery/txt.h \
	discovery/wire.c discovery/wire.h

# It must never be linked with avahi-client, which exports some of avahi-core's symbols.
pkglibexec_PROGRAMS = parlour-mdns
parlour_mdns_SOURCES = \
	discovery/responder/addresses.c discovery/responder/addresses.h \
	discovery/responder/main.c \
	discovery/responder/server.c discovery/responder/server.h
parlour_mdns_LDADD = libparlour.a $(AVAHI_CORE_LIBS)
