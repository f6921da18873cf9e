parlour_cli_SOURCES += \
	ui/cli/records/convert.c \
	ui/cli/records/delete.c \
	ui/cli/records/export.c \
	ui/cli/records/game-source.c ui/cli/records/game-source.h \
	ui/cli/records/game-text.c ui/cli/records/game-text.h \
	ui/cli/records/games.c \
	ui/cli/records/history.c \
	ui/cli/records/import.c \
	ui/cli/records/library.c ui/cli/records/library.h \
	ui/cli/records/matches.c ui/cli/records/matches.h \
	ui/cli/records/record.c \
	ui/cli/records/review.c \
	ui/cli/records/selection.c ui/cli/records/selection.h \
	ui/cli/records/show.c \
	ui/cli/records/tournament.c \
	ui/cli/records/undo-import.c \
	ui/cli/records/verify.c
