noinst_LIBRARIES += libdraw.a
libdraw_a_CPPFLAGS = $(AM_CPPFLAGS) $(CAIRO_CFLAGS)
libdraw_a_SOURCES = \
	src/draw/board.c src/draw/board.h \
	src/draw/guides.c src/draw/guides.h \
	src/draw/labels.h \
	src/draw/layout.c src/draw/layout.h \
	src/draw/marks.c src/draw/marks.h \
	src/draw/paint.c src/draw/paint.h \
	src/draw/picture.c src/draw/picture.h \
	src/draw/pieces.c src/draw/pieces.h \
	src/draw/stone.c src/draw/stone.h

# What picture-loader.c loads. It finds the rules in the program that loads it.
pkglibexec_PROGRAMS += parlour-picture.so
parlour_picture_so_SOURCES = $(libdraw_a_SOURCES)
parlour_picture_so_CPPFLAGS = $(libdraw_a_CPPFLAGS)
parlour_picture_so_CFLAGS = $(AM_CFLAGS) -fPIC
parlour_picture_so_LDFLAGS = $(AM_LDFLAGS) -shared
parlour_picture_so_LDADD = $(CAIRO_LIBS) $(CORE_LIBS) -lm

parlour_cli_SOURCES += src/draw/picture-loader.c
parlour_cli_LDFLAGS = $(AM_LDFLAGS) -Wl,--export-dynamic
