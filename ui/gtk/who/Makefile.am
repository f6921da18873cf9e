libwindow_a_SOURCES += \
	ui/gtk/who/name-card.c ui/gtk/who/name-card.h \
	ui/gtk/who/naming.c ui/gtk/who/naming.h \
	ui/gtk/who/profile-popover.c ui/gtk/who/profile-popover.h \
	ui/gtk/who/prompt.c ui/gtk/who/prompt.h \
	ui/gtk/who/who.c ui/gtk/who/who.h \
	ui/gtk/who/who-row.c ui/gtk/who/who-row.h

ui_resources += \
	ui/gtk/who/name-card.ui \
	ui/gtk/who/profile-popover.ui \
	ui/gtk/who/who.ui
