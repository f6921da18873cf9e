libwindow_a_SOURCES += \
	ui/gtk/board/board-accessible.c \
	ui/gtk/board/board-cell.c ui/gtk/board/board-cell.h \
	ui/gtk/board/board-draw.c \
	ui/gtk/board/board-input.c \
	ui/gtk/board/board-private.h \
	ui/gtk/board/board-view.c ui/gtk/board/board-view.h \
	ui/gtk/board/line-player.c ui/gtk/board/line-player.h
