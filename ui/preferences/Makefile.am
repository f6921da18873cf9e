parlour_SOURCES += \
	ui/preferences/appearance.c ui/preferences/appearance.h \
	ui/preferences/general-page.c ui/preferences/general-page.h \
	ui/preferences/help-topics.c ui/preferences/help-topics.h \
	ui/preferences/help-window.c ui/preferences/help-window.h \
	ui/preferences/people-page.c ui/preferences/people-page.h \
	ui/preferences/portal.c ui/preferences/portal.h \
	ui/preferences/preferences-window.c ui/preferences/preferences-window.h \
	ui/preferences/rows.c ui/preferences/rows.h \
	ui/preferences/shortcuts-window.c ui/preferences/shortcuts-window.h \
	ui/preferences/window-settings.c ui/preferences/window-settings.h \
	ui/no-game.c ui/no-game.h \
	ui/window-size.c

ui_resources += \
	ui/preferences/style.css
