libparlour_a_SOURCES += \
	src/app/roster/names.c \
	src/app/roster/player.c src/app/roster/player.h \
	src/app/roster/roster.c src/app/roster/roster.h \
	src/app/roster/roster-private.h \
	src/app/roster/self.c \
	src/app/roster/trust.c
