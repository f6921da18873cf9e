libparlour_a_SOURCES += \
	src/app/roster/player.c src/app/roster/player.h \
	src/app/roster/roster.c \
	src/app/roster/trust.c
