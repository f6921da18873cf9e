libparlour_a_SOURCES += \
	src/view/shell/cues.c src/view/shell/cues.h \
	src/view/shell/leave.c src/view/shell/leave.h \
	src/view/shell/shell.c src/view/shell/shell.h \
	src/view/shell/speech.c src/view/shell/speech.h \
	src/view/shell/toast.c src/view/shell/toast.h
