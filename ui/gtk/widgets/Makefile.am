libwindow_a_SOURCES += \
	ui/gtk/widgets/actions.c ui/gtk/widgets/actions.h \
	ui/gtk/widgets/announcement.c \
	ui/gtk/widgets/app-id.h \
	ui/gtk/widgets/avatar.c ui/gtk/widgets/avatar.h \
	ui/gtk/widgets/card-box.c ui/gtk/widgets/card-box.h \
	ui/gtk/widgets/card-list.c ui/gtk/widgets/card-list.h \
	ui/gtk/widgets/choices.c ui/gtk/widgets/choices.h \
	ui/gtk/widgets/desktop.c ui/gtk/widgets/desktop.h \
	ui/gtk/widgets/help-page.c ui/gtk/widgets/help-page.h \
	ui/gtk/widgets/keys.c ui/gtk/widgets/keys.h \
	ui/gtk/widgets/levels.c ui/gtk/widgets/levels.h \
	ui/gtk/widgets/popover.c ui/gtk/widgets/popover.h \
	ui/gtk/widgets/rating-label.c ui/gtk/widgets/rating-label.h \
	ui/gtk/widgets/rules-box.c ui/gtk/widgets/rules-box.h \
	ui/gtk/widgets/toast.c ui/gtk/widgets/toast.h \
	ui/gtk/widgets/widget.c ui/gtk/widgets/widget.h

ui_resources += \
	ui/gtk/widgets/card-box.ui \
	ui/gtk/widgets/rules-box.ui
