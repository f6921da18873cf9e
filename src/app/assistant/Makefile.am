libparlour_a_SOURCES += \
	src/app/assistant/assistant.c src/app/assistant/assistant.h \
	src/app/assistant/assistant-private.h \
	src/app/assistant/engines.c src/app/assistant/engines.h \
	src/app/assistant/gate.c \
	src/app/assistant/hints.c \
	src/app/assistant/reviews.c
