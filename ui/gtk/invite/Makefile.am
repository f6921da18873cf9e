libwindow_a_SOURCES += \
	ui/gtk/invite/full-screen.c ui/gtk/invite/full-screen.h \
	ui/gtk/invite/invite-window.c ui/gtk/invite/invite-window.h \
	ui/gtk/invite/poster.c ui/gtk/invite/poster.h

ui_resources += \
	ui/gtk/invite/invite-window.ui \
	ui/gtk/invite/style.css
