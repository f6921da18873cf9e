libparlour_a_SOURCES += \
	src/app/settings/settings.c
