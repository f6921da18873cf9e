# What makes the window a part of the desktop.
app_id = org.parlour.Parlour

desktopdir = $(datadir)/applications
desktop_DATA = data/$(app_id).desktop
metainfodir = $(datadir)/metainfo
metainfo_DATA = data/$(app_id).metainfo.xml
mimedir = $(datadir)/mime/packages
mime_DATA = data/$(app_id).mime.xml
themedir = $(datadir)/icons/hicolor
icondir = $(themedir)/scalable/apps
dist_icon_DATA = data/icons/$(app_id).svg
symbolicdir = $(themedir)/symbolic/apps
dist_symbolic_DATA = data/icons/$(app_id)-symbolic.svg

translated_data = $(desktop_DATA) $(metainfo_DATA) $(mime_DATA)
CLEANFILES += $(translated_data)
EXTRA_DIST += $(translated_data:=.in)

$(translated_data): %: %.in po/LINGUAS $(po_files)
	$(AM_V_GEN)$(MKDIR_P) data && \
		$(MSGFMT) $(subst .,--,$(suffix $@)) -d $(top_srcdir)/po --template $< -o $@

# The program is named in full, since the desktop's PATH may not reach this prefix.
install-data-hook:
	sed -i -e 's|^Exec=parlour|Exec="$(bindir)/parlour"|' -e '/^Exec="[^ ]*"/s/"//g' \
		"$(DESTDIR)$(desktopdir)/$(app_id).desktop"
	$(refresh_caches)

AFTER_UNINSTALL = uninstall-from-caches
uninstall-from-caches:
	$(refresh_caches)

# With DESTDIR, the caches are the package manager's business.
refresh_caches = test -n "$(DESTDIR)" || $(top_srcdir)/data/refresh-caches "$(datadir)"
EXTRA_DIST += data/refresh-caches

include data/settings.am
