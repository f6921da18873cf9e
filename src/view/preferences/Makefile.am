libparlour_a_SOURCES += \
	src/view/preferences/help.c src/view/preferences/help.h \
	src/view/preferences/help-topics.c src/view/preferences/help-topics.h \
	src/view/preferences/preferences.c src/view/preferences/preferences.h
