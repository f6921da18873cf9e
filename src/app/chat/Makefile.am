libparlour_a_SOURCES += \
	src/app/chat/chat.c src/app/chat/chat.h \
	src/app/chat/chat-private.h \
	src/app/chat/conversations.c \
	src/app/chat/delivery.c src/app/chat/delivery.h \
	src/app/chat/outbox.c src/app/chat/outbox.h
