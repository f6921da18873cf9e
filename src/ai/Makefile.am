libparlour_a_SOURCES += \
	src/ai/opponent.c src/ai/opponent.h \
	src/ai/child.c src/ai/child.h \
	src/ai/move-history.c src/ai/move-history.h \
	src/ai/driver.c src/ai/driver.h \
	src/ai/driver-gomocup.c \
	src/ai/driver-gtp.c \
	src/ai/driver-nboard.c \
	src/ai/fault.c src/ai/fault.h \
	src/ai/lines.c src/ai/lines.h \
	src/ai/builtin-engine.c src/ai/builtin-engine.h \
	src/ai/weights.c src/ai/weights.h

include src/ai/duel/Makefile.am
include src/ai/review/Makefile.am
include src/ai/server/Makefile.am
