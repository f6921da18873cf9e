libparlour_a_SOURCES += \
	src/store/sql/flusher.c src/store/sql/flusher.h \
	src/store/sql/query.c src/store/sql/query.h \
	src/store/sql/store-private.h \
	src/store/sql/transaction.c
