libwindow_a_SOURCES += \
	ui/gtk/study/panel/comment-box.c ui/gtk/study/panel/comment-box.h \
	ui/gtk/study/panel/graph.c ui/gtk/study/panel/graph.h \
	ui/gtk/study/panel/move-card.c ui/gtk/study/panel/move-card.h \
	ui/gtk/study/panel/move-sheet.c ui/gtk/study/panel/move-sheet.h \
	ui/gtk/study/panel/panel.c ui/gtk/study/panel/panel.h \
	ui/gtk/study/panel/review-box.c ui/gtk/study/panel/review-box.h \
	ui/gtk/study/panel/sign.c ui/gtk/study/panel/sign.h
