libparlour_a_SOURCES += \
	src/app/library/import-words.c src/app/library/import-words.h \
	src/app/library/imports.c src/app/library/imports.h \
	src/app/library/library.c src/app/library/library.h \
	src/app/library/notebook.c src/app/library/notebook.h
