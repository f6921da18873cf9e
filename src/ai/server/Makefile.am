libparlour_a_SOURCES += \
	src/ai/server/gomocup.c src/ai/server/gomocup.h \
	src/ai/server/server.c src/ai/server/server.h \
	src/ai/server/service.c src/ai/server/service.h \
	src/ai/server/service-gomocup.c \
	src/ai/server/service-gtp.c \
	src/ai/server/service-nboard.c \
	src/ai/server/service-yixin.c
