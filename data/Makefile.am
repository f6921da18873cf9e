desktopdir = $(datadir)/applications
desktop_DATA = data/parlour.desktop
icondir = $(datadir)/icons/hicolor/scalable/apps
dist_icon_DATA = data/icons/parlour.svg

data/parlour.desktop: data/parlour.desktop.in po/LINGUAS $(po_files)
	$(AM_V_GEN)$(MKDIR_P) data && $(MSGFMT) --desktop -d $(top_srcdir)/po -o $@ \
		--template $(top_srcdir)/data/parlour.desktop.in

CLEANFILES += data/parlour.desktop
EXTRA_DIST += data/parlour.desktop.in
