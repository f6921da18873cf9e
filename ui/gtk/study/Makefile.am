libwindow_a_SOURCES += \
	ui/gtk/study/action-button.c ui/gtk/study/action-button.h \
	ui/gtk/study/editor.c ui/gtk/study/editor.h \
	ui/gtk/study/facts.c ui/gtk/study/facts.h \
	ui/gtk/study/play-on.c ui/gtk/study/play-on.h \
	ui/gtk/study/replay.c ui/gtk/study/replay.h \
	ui/gtk/study/replay-layout.c ui/gtk/study/replay-layout.h \
	ui/gtk/study/step-bar.c ui/gtk/study/step-bar.h \
	ui/gtk/study/study-actions.c ui/gtk/study/study-actions.h

ui_resources += \
	ui/gtk/study/style.css
