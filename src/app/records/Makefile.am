libparlour_a_SOURCES += \
	src/app/records/game-ids.c src/app/records/game-ids.h \
	src/app/records/offline-changes.c src/app/records/offline-changes.h \
	src/app/records/offline-library.c src/app/records/offline-library.h \
	src/app/records/offline-tournaments.c src/app/records/offline-tournaments.h \
	src/app/records/stored-matches.c src/app/records/stored-matches.h
