parlour_SOURCES += \
	ui/study/line-finder.c ui/study/line-finder.h \
	ui/study/replay.c ui/study/replay.h

ui_resources += \
	ui/study/replay.ui \
	ui/study/style.css
