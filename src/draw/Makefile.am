noinst_LIBRARIES += libdraw.a
libdraw_a_CPPFLAGS = $(AM_CPPFLAGS) $(GTK_CFLAGS)
libdraw_a_SOURCES = \
	src/draw/board.c src/draw/board.h \
	src/draw/layout.c src/draw/layout.h \
	src/draw/paint.c src/draw/paint.h \
	src/draw/pieces.c src/draw/pieces.h \
	src/draw/stone.c src/draw/stone.h
