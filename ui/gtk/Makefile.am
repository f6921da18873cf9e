# All of the window but its main(), which a test and a benchmark also link.
noinst_LIBRARIES += libwindow.a
libwindow_a_CPPFLAGS = $(AM_CPPFLAGS) $(GTK_CFLAGS)
libwindow_a_SOURCES =
ui_resources =

bin_PROGRAMS += parlour
parlour_CPPFLAGS = $(libwindow_a_CPPFLAGS)
parlour_LDADD = libwindow.a libdraw.a $(PARLOUR_LIBS) $(GTK_LIBS) -lm
parlour_SOURCES = ui/gtk/main.c ui/gtk/leak-check.c
nodist_parlour_SOURCES = ui/resources.c

include ui/gtk/board/Makefile.am
include ui/gtk/chat/Makefile.am
include ui/gtk/invite/Makefile.am
include ui/gtk/keys/Makefile.am
include ui/gtk/library/Makefile.am
include ui/gtk/lobby/Makefile.am
include ui/gtk/network/Makefile.am
include ui/gtk/play/Makefile.am
include ui/gtk/preferences/Makefile.am
include ui/gtk/shell/Makefile.am
include ui/gtk/study/Makefile.am
include ui/gtk/study/panel/Makefile.am
include ui/gtk/tournament/Makefile.am
include ui/gtk/who/Makefile.am
include ui/gtk/widgets/Makefile.am

ui/parlour.gresource.xml: Makefile
	$(AM_V_GEN)$(MKDIR_P) ui && { echo '<gresources><gresource prefix="/parlour">'; \
		printf '<file>%s</file>\n' $(ui_resources) | sed 's,>ui/gtk/,>,'; \
		echo '</gresource><gresource prefix="/org/gtk/libgtk/theme/Empty">'; \
		echo '<file alias="gtk.css">shell/empty.css</file></gresource></gresources>'; } >$@

ui/resources.c: ui/parlour.gresource.xml $(ui_resources)
	$(AM_V_GEN)$(GLIB_COMPILE_RESOURCES) --generate-source --target=$@ \
		--sourcedir=$(top_srcdir)/ui/gtk ui/parlour.gresource.xml

CLEANFILES += ui/parlour.gresource.xml ui/resources.c
EXTRA_DIST += $(ui_resources)
