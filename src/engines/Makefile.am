libparlour_a_SOURCES += \
	src/engines/brain.c src/engines/brain.h \
	src/engines/child.c src/engines/child.h \
	src/engines/course.c src/engines/course.h \
	src/engines/driver.c src/engines/driver.h \
	src/engines/driver-gomocup.c \
	src/engines/driver-gtp.c \
	src/engines/driver-nboard.c \
	src/engines/duel.c src/engines/duel.h \
	src/engines/duel-score.c src/engines/duel-score.h \
	src/engines/fault.c src/engines/fault.h \
	src/engines/gomocup.c src/engines/gomocup.h \
	src/engines/lines.c src/engines/lines.h \
	src/engines/server.c src/engines/server.h src/engines/service.h \
	src/engines/service-gomocup.c \
	src/engines/service-gtp.c \
	src/engines/service-nboard.c \
	src/engines/service-yixin.c \
	src/engines/thinker.c src/engines/thinker.h \
	src/engines/weights.c src/engines/weights.h
