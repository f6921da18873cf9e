libwindow_a_SOURCES += \
	ui/gtk/chat/chat-pane.c ui/gtk/chat/chat-pane.h \
	ui/gtk/chat/chat-view.c ui/gtk/chat/chat-view.h

ui_resources += \
	ui/gtk/chat/chat-view.ui
