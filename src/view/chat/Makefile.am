libparlour_a_SOURCES += \
	src/view/chat/chat.c src/view/chat/chat.h
