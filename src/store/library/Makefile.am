libparlour_a_SOURCES += \
	src/store/library/bin.c src/store/library/bin.h \
	src/store/library/import.c src/store/library/import.h \
	src/store/library/keys.c src/store/library/keys.h \
	src/store/library/listing.c src/store/library/listing.h \
	src/store/library/merge.c src/store/library/merge.h \
	src/store/library/notes.c src/store/library/notes.h \
	src/store/library/search.c src/store/library/search.h \
	src/store/library/twins.c src/store/library/twins.h \
	src/store/library/undo.c
