# The door's logic, which tests drive without sockets.
noinst_LIBRARIES += libdoor.a
libdoor_a_SOURCES = \
	ui/web/server/logic/admission.c ui/web/server/logic/admission.h \
	ui/web/server/logic/book.c ui/web/server/logic/book.h \
	ui/web/server/logic/caller.c ui/web/server/logic/caller.h \
	ui/web/server/logic/door.c ui/web/server/logic/door.h \
	ui/web/server/logic/guest.c ui/web/server/logic/guest.h \
	ui/web/server/logic/house.c ui/web/server/logic/house.h \
	ui/web/server/logic/limits.h \
	ui/web/server/logic/mailbox.c ui/web/server/logic/mailbox.h \
	ui/web/server/logic/seal.c ui/web/server/logic/seal.h \
	ui/web/server/logic/throttle.c ui/web/server/logic/throttle.h \
	ui/web/server/logic/world.h

pkglibexec_PROGRAMS += parlour-door
parlour_door_CPPFLAGS = $(AM_CPPFLAGS) $(MICROHTTPD_CFLAGS)
parlour_door_LDADD = libdoor.a libparlour.a $(CORE_LIBS) $(MICROHTTPD_LIBS)
parlour_door_SOURCES = \
	ui/web/server/http.c ui/web/server/http.h \
	ui/web/server/listener.c ui/web/server/listener.h \
	ui/web/server/main.c \
	ui/web/server/origin.c ui/web/server/origin.h \
	ui/web/server/page-words.c \
	ui/web/server/processes.c ui/web/server/processes.h \
	ui/web/server/responses.c ui/web/server/responses.h \
	ui/web/server/site.c ui/web/server/site.h \
	ui/web/server/words.c ui/web/server/words.h
nodist_parlour_door_SOURCES = ui/web/page-languages.c ui/web/page-resources.c

# Every file of the page is served. The folders' own dates tell of one that has gone.
page_folders = $(top_srcdir)/ui/web/page/ $(filter %/,$(wildcard $(top_srcdir)/ui/web/page/*/))
served_files = $(sort $(wildcard $(foreach kind,html css js svg,$(page_folders:=*.$(kind)))))

ui/web/page-resources.c: $(served_files) $(page_folders) $(TWEETNACL)
	$(AM_V_GEN)$(MKDIR_P) ui/web && cp -f '$(TWEETNACL)' ui/web/nacl.js && \
	{ echo '<gresources><gresource prefix="/parlour/page">'; \
		printf '<file>%s</file>\n' nacl.js $(served_files:$(top_srcdir)/ui/web/page/%=%); \
		echo '</gresource></gresources>'; } >ui/web/page.gresource.xml && \
	$(GLIB_COMPILE_RESOURCES) --generate-source --c-name=page --target=$@ --sourcedir=ui/web \
		--sourcedir=$(top_srcdir)/ui/web/page ui/web/page.gresource.xml

ui/web/page-languages.c: po/LINGUAS
	$(AM_V_GEN)$(MKDIR_P) ui/web && { echo 'const char *const page_languages[] = {'; \
		printf '"%s",\n' en $(languages); echo '0};'; } >$@

CLEANFILES += ui/web/nacl.js ui/web/page.gresource.xml ui/web/page-languages.c \
	ui/web/page-resources.c
EXTRA_DIST += $(served_files)
