parlour_SOURCES += \
	ui/study/board-marks.c ui/study/board-marks.h \
	ui/study/coach.c ui/study/coach.h \
	ui/study/command-button.c ui/study/command-button.h \
	ui/study/commands.c ui/study/commands.h \
	ui/study/comment-box.c ui/study/comment-box.h \
	ui/study/editor.c ui/study/editor.h \
	ui/study/facts.c ui/study/facts.h \
	ui/study/graph.c ui/study/graph.h \
	ui/study/move-sheet.c ui/study/move-sheet.h \
	ui/study/narration.c ui/study/narration.h \
	ui/study/move-card.c ui/study/move-card.h \
	ui/study/outline.c ui/study/outline.h \
	ui/study/panel.c ui/study/panel.h \
	ui/study/play-on.c ui/study/play-on.h \
	ui/study/puzzles.c ui/study/puzzles.h \
	ui/study/replay.c ui/study/replay.h \
	ui/study/review-box.c ui/study/review-box.h \
	ui/study/spread.c ui/study/spread.h \
	ui/study/step-bar.c ui/study/step-bar.h \
	ui/study/study.c ui/study/study.h \
	ui/study/trail.c ui/study/trail.h

ui_resources += ui/study/style.css
