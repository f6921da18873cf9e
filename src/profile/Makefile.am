libparlour_a_SOURCES += \
	src/profile/made-up-name.c src/profile/made-up-name.h \
	src/profile/options.c src/profile/options.h \
	src/profile/policy.c src/profile/policy.h \
	src/profile/policy-value.c src/profile/policy-value.h \
	src/profile/profile.c src/profile/profile.h \
	src/profile/profile-backup.c src/profile/profile-backup.h \
	src/profile/profile-folder.c src/profile/profile-folder.h \
	src/profile/profiles.c src/profile/profiles.h \
	src/profile/setting.c src/profile/setting.h \
	src/profile/settings.c src/profile/settings.h
