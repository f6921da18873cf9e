libparlour_a_SOURCES += \
	src/link/address.c src/link/address.h \
	src/link/admission.c \
	src/link/identity.c src/link/identity.h \
	src/link/introduce.c \
	src/link/link.c src/link/link.h \
	src/link/listen.c \
	src/link/machine.c src/link/machine.h \
	src/link/mesh.c src/link/mesh.h \
	src/link/mesh-private.h \
	src/link/peers.c \
	src/link/room.c src/link/room.h \
	src/link/routes.c src/link/routes.h \
	src/link/stake.c src/link/stake.h \
	src/link/strangers.c \
	src/link/subnets.c src/link/subnets.h \
	src/link/twins.c \
	src/link/upkeep.c

include src/link/contacts/Makefile.am
include src/link/transport/Makefile.am
