libparlour_a_SOURCES += \
	src/app/app.c src/app/app.h \
	src/app/events.c src/app/events.h \
	src/app/parts.h

include src/app/assistant/Makefile.am
include src/app/challenges/Makefile.am
include src/app/chat/Makefile.am
include src/app/games/Makefile.am
include src/app/guests/Makefile.am
include src/app/library/Makefile.am
include src/app/network/Makefile.am
include src/app/ratings/Makefile.am
include src/app/records/Makefile.am
include src/app/roster/Makefile.am
include src/app/switching/Makefile.am
include src/app/tournaments/Makefile.am
