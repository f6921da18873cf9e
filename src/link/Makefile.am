libparlour_a_SOURCES += \
	src/link/address.c src/link/address.h \
	src/link/admission.c \
	src/link/channel.c src/link/channel.h \
	src/link/contacts.c src/link/contacts.h src/link/contacts-private.h \
	src/link/dial.c src/link/dial.h \
	src/link/identity.c src/link/identity.h \
	src/link/introduce.c \
	src/link/link.c src/link/link.h \
	src/link/listen.c \
	src/link/machine.c src/link/machine.h \
	src/link/mesh.c src/link/mesh.h src/link/mesh-private.h \
	src/link/noise.c src/link/noise.h \
	src/link/pace.c src/link/pace.h \
	src/link/poller.c src/link/poller.h \
	src/link/redial.c \
	src/link/room.c src/link/room.h \
	src/link/routes.c src/link/routes.h \
	src/link/stake.c src/link/stake.h \
	src/link/strangers.c \
	src/link/subnets.c src/link/subnets.h \
	src/link/tunnel.c src/link/tunnel.h \
	src/link/twins.c
