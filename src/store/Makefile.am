libparlour_a_SOURCES += \
	src/store/backup.c src/store/backup.h \
	src/store/chat.c src/store/chat.h \
	src/store/contents.c src/store/contents.h \
	src/store/games.c src/store/games.h \
	src/store/lessons.c src/store/lessons.h \
	src/store/library.h \
	src/store/people.c src/store/people.h \
	src/store/ratings.c src/store/ratings.h \
	src/store/reviews.c src/store/reviews.h \
	src/store/rivals.c src/store/rivals.h \
	src/store/schema.c src/store/schema.h \
	src/store/store.c src/store/store.h \
	src/store/tally.h \
	src/store/timelines.c src/store/timelines.h \
	src/store/tournaments.c src/store/tournaments.h

include src/store/library/Makefile.am
include src/store/sql/Makefile.am
