libparlour_a_SOURCES += \
	src/app/network/clones.c \
	src/app/network/host.c src/app/network/host.h \
	src/app/network/messages.c \
	src/app/network/network.c src/app/network/network.h \
	src/app/network/network-private.h \
	src/app/network/report.c \
	src/app/network/rooms.c \
	src/app/network/search.c \
	src/app/network/strangers.c src/app/network/strangers.h
