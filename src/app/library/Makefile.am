libparlour_a_SOURCES += \
	src/app/library/import-words.c src/app/library/import-words.h \
	src/app/library/imports.c src/app/library/imports.h \
	src/app/library/library.c src/app/library/library.h \
	src/app/library/library-private.h \
	src/app/library/notebook.c src/app/library/notebook.h \
	src/app/library/opener.c src/app/library/opener.h \
	src/app/library/reading.c src/app/library/reading.h \
	src/app/library/signed-record.c src/app/library/signed-record.h
