libparlour_a_SOURCES += \
	src/app/roster/guests.c \
	src/app/roster/hosting.c src/app/roster/hosting.h \
	src/app/roster/names.c \
	src/app/roster/player.c src/app/roster/player.h \
	src/app/roster/roster.c src/app/roster/roster.h \
	src/app/roster/roster-private.h \
	src/app/roster/self.c \
	src/app/roster/trust.c
