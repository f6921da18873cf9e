libparlour_a_SOURCES += \
	src/link/transport/channel.c src/link/transport/channel.h \
	src/link/transport/keepalive.c src/link/transport/keepalive.h \
	src/link/transport/noise.c src/link/transport/noise.h \
	src/link/transport/pace.c src/link/transport/pace.h \
	src/link/transport/poller.c src/link/transport/poller.h \
	src/link/transport/tunnel.c src/link/transport/tunnel.h
