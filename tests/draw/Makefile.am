check_PROGRAMS += tests/draw/test-draw
tests_draw_test_draw_CPPFLAGS = $(AM_CPPFLAGS) $(GTK_CFLAGS)
tests_draw_test_draw_LDADD = libdraw.a $(PARLOUR_LIBS) $(GTK_LIBS) -lm

check_PROGRAMS += tests/gtk/board-rig
tests_gtk_board_rig_CPPFLAGS = $(AM_CPPFLAGS) $(GTK_CFLAGS)
tests_gtk_board_rig_LDADD = libwindow.a libdraw.a $(PARLOUR_LIBS) $(GTK_LIBS) -lm

EXTRA_DIST += tests/desktop/leaks.supp
