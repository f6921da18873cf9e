libparlour_a_SOURCES += \
	src/link/address.c src/link/address.h \
	src/link/channel.c src/link/channel.h \
	src/link/contacts.c src/link/contacts.h \
	src/link/dial.c src/link/dial.h \
	src/link/identity.c src/link/identity.h \
	src/link/introduce.c \
	src/link/link.c src/link/link.h \
	src/link/listen.c \
	src/link/machine.c src/link/machine.h \
	src/link/mesh.c src/link/mesh.h src/link/mesh-private.h \
	src/link/noise.c src/link/noise.h \
	src/link/poller.c src/link/poller.h \
	src/link/room.c src/link/room.h \
	src/link/routes.c src/link/routes.h \
	src/link/tunnel.c src/link/tunnel.h
