# gettext's own Makefile is not used, since it writes among the sources, and its catalogues cannot
# be loaded until they are installed. tools/translations brings the .po files up to date.
languages := $(shell grep '^[a-z]' $(top_srcdir)/po/LINGUAS)
po_files = $(languages:%=po/%.po)
mo_path = LC_MESSAGES/$(PACKAGE).mo
mo_files = $(languages:%=parlour-locale/%/$(mo_path))

noinst_DATA = $(mo_files)
CLEANFILES += $(mo_files)
EXTRA_DIST += po/LINGUAS $(po_files)

parlour-locale/%/$(mo_path): po/%.po
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(MSGFMT) --check-format -o $@ $<

install-data-local: $(mo_files)
	for language in $(languages); do \
		$(MKDIR_P) "$(DESTDIR)$(localedir)/$$language/LC_MESSAGES" && \
		$(INSTALL_DATA) parlour-locale/$$language/$(mo_path) \
			"$(DESTDIR)$(localedir)/$$language/$(mo_path)" || exit; \
	done

uninstall-local:
	for language in $(languages); do rm -f "$(DESTDIR)$(localedir)/$$language/$(mo_path)"; done
