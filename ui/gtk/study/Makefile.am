libwindow_a_SOURCES += \
	ui/gtk/study/board-marks.c ui/gtk/study/board-marks.h \
	ui/gtk/study/coach.c ui/gtk/study/coach.h \
	ui/gtk/study/command-button.c ui/gtk/study/command-button.h \
	ui/gtk/study/commands.c ui/gtk/study/commands.h \
	ui/gtk/study/comment-box.c ui/gtk/study/comment-box.h \
	ui/gtk/study/editor.c ui/gtk/study/editor.h \
	ui/gtk/study/facts.c ui/gtk/study/facts.h \
	ui/gtk/study/graph.c ui/gtk/study/graph.h \
	ui/gtk/study/move-card.c ui/gtk/study/move-card.h \
	ui/gtk/study/move-sheet.c ui/gtk/study/move-sheet.h \
	ui/gtk/study/narration.c ui/gtk/study/narration.h \
	ui/gtk/study/outline.c ui/gtk/study/outline.h \
	ui/gtk/study/panel.c ui/gtk/study/panel.h \
	ui/gtk/study/play-on.c ui/gtk/study/play-on.h \
	ui/gtk/study/puzzles.c ui/gtk/study/puzzles.h \
	ui/gtk/study/replay.c ui/gtk/study/replay.h \
	ui/gtk/study/review-box.c ui/gtk/study/review-box.h \
	ui/gtk/study/replay-layout.c ui/gtk/study/replay-layout.h \
	ui/gtk/study/step-bar.c ui/gtk/study/step-bar.h \
	ui/gtk/study/study.c ui/gtk/study/study.h \
	ui/gtk/study/replay-cursor.c ui/gtk/study/replay-cursor.h

ui_resources += \
	ui/gtk/study/style.css
