libwindow_a_SOURCES += \
	ui/gtk/keys/shortcuts.c ui/gtk/keys/shortcuts.h \
	ui/gtk/keys/shortcuts-window.c ui/gtk/keys/shortcuts-window.h
