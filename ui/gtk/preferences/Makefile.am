libwindow_a_SOURCES += \
	ui/gtk/preferences/appearance.c ui/gtk/preferences/appearance.h \
	ui/gtk/preferences/engines-page.c ui/gtk/preferences/engines-page.h \
	ui/gtk/preferences/general-page.c ui/gtk/preferences/general-page.h \
	ui/gtk/preferences/help-window.c ui/gtk/preferences/help-window.h \
	ui/gtk/preferences/people-page.c ui/gtk/preferences/people-page.h \
	ui/gtk/preferences/portal.c ui/gtk/preferences/portal.h \
	ui/gtk/preferences/preferences-window.c ui/gtk/preferences/preferences-window.h \
	ui/gtk/preferences/rows.c ui/gtk/preferences/rows.h \
	ui/gtk/preferences/stored-settings.c ui/gtk/preferences/stored-settings.h

ui_resources += \
	ui/gtk/preferences/engines-page.ui \
	ui/gtk/preferences/style.css
