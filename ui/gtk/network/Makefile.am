libwindow_a_SOURCES += \
	ui/gtk/network/connect-box.c ui/gtk/network/connect-box.h \
	ui/gtk/network/network-panel.c ui/gtk/network/network-panel.h \
	ui/gtk/network/status-line.c ui/gtk/network/status-line.h

ui_resources += \
	ui/gtk/network/connect-box.ui \
	ui/gtk/network/network-panel.ui \
	ui/gtk/network/status-line.ui
