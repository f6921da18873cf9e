parlour_cli_SOURCES += \
	ui/cli/profile/backup.c \
	ui/cli/profile/players.c
