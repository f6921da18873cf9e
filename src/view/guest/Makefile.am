libparlour_a_SOURCES += \
	src/view/guest/chat.c \
	src/view/guest/frame.c \
	src/view/guest/lobby.c \
	src/view/guest/player.c \
	src/view/guest/profile.c \
	src/view/guest/rules.c \
	src/view/guest/screen.c src/view/guest/screen.h \
	src/view/guest/section.c src/view/guest/section.h \
	src/view/guest/sections.h \
	src/view/guest/terms.c \
	src/view/guest/tournament.c
include src/view/guest/play.am
