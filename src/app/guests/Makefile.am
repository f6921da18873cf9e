libparlour_a_SOURCES += \
	src/app/guests/as-guest.c src/app/guests/as-guest.h \
	src/app/guests/awake.c src/app/guests/awake.h \
	src/app/guests/door-process.c src/app/guests/door-process.h \
	src/app/guests/folder.c src/app/guests/folder.h \
	src/app/guests/guests.c src/app/guests/guests.h src/app/guests/guests-private.h \
	src/app/guests/invitation.c \
	src/app/guests/list.c \
	src/app/guests/networks.c src/app/guests/networks.h
