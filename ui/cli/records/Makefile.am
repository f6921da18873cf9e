parlour_cli_SOURCES += \
	ui/cli/records/convert.c \
	ui/cli/records/delete.c \
	ui/cli/records/export.c \
	ui/cli/records/game-source.c ui/cli/records/game-source.h \
	ui/cli/records/games.c \
	ui/cli/records/history.c \
	ui/cli/records/import.c \
	ui/cli/records/record.c \
	ui/cli/records/review.c \
	ui/cli/records/selection.c ui/cli/records/selection.h \
	ui/cli/records/show.c \
	ui/cli/records/tournament.c \
	ui/cli/records/undo-import.c
