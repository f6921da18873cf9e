libparlour_a_SOURCES += \
	src/session/computer/async-opponent.c src/session/computer/async-opponent.h \
	src/session/computer/computer.c src/session/computer/computer.h \
	src/session/computer/conduct.c src/session/computer/conduct.h \
	src/session/computer/cores.c src/session/computer/cores.h \
	src/session/computer/lessons.c src/session/computer/lessons.h
