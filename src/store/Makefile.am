libparlour_a_SOURCES += \
	src/store/backup.c src/store/backup.h \
	src/store/chat.c src/store/chat.h \
	src/store/contents.c src/store/contents.h \
	src/store/flusher.c src/store/flusher.h \
	src/store/games.c src/store/games.h \
	src/store/lessons.c src/store/lessons.h \
	src/store/library.c src/store/library.h src/store/library-private.h \
	src/store/library-bin.c src/store/library-keys.c src/store/library-search.c \
	src/store/library-import.c src/store/library-import.h src/store/library-undo.c \
	src/store/library-notes.c src/store/library-notes.h src/store/library-twins.c \
	src/store/merge.c src/store/merge.h \
	src/store/people.c src/store/people.h \
	src/store/query.c src/store/query.h \
	src/store/ratings.c src/store/ratings.h \
	src/store/reviews.c src/store/reviews.h \
	src/store/rivals.c src/store/rivals.h \
	src/store/schema.c src/store/schema.h \
	src/store/timelines.c src/store/timelines.h \
	src/store/tournaments.c src/store/tournaments.h \
	src/store/transaction.c \
	src/store/store.c src/store/store.h \
	src/store/tally.h
