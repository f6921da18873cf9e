libwindow_a_SOURCES += \
	ui/gtk/shell/application.c ui/gtk/shell/application.h \
	ui/gtk/shell/attention.c ui/gtk/shell/attention.h \
	ui/gtk/shell/desktop-notifications.c ui/gtk/shell/desktop-notifications.h \
	ui/gtk/shell/dialogs.c ui/gtk/shell/dialogs.h \
	ui/gtk/shell/file-service.c ui/gtk/shell/file-service.h \
	ui/gtk/shell/leave-dialog.c ui/gtk/shell/leave-dialog.h \
	ui/gtk/shell/menu-popover.c ui/gtk/shell/menu-popover.h \
	ui/gtk/shell/preload.c ui/gtk/shell/preload.h \
	ui/gtk/shell/sound.c ui/gtk/shell/sound.h \
	ui/gtk/shell/theme.c ui/gtk/shell/theme.h \
	ui/gtk/shell/toasts.c ui/gtk/shell/toasts.h \
	ui/gtk/shell/window.c ui/gtk/shell/window.h \
	ui/gtk/shell/window-actions.c \
	ui/gtk/shell/window-guests.c \
	ui/gtk/shell/window-keys.c \
	ui/gtk/shell/window-private.h \
	ui/gtk/shell/window-size.c

ui_resources += \
	ui/gtk/shell/contrast.css \
	ui/gtk/shell/empty.css \
	ui/gtk/shell/style.css \
	ui/gtk/shell/toasts.ui \
	ui/gtk/shell/window.ui
