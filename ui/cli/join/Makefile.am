parlour_cli_SOURCES += \
	ui/cli/join/console.c ui/cli/join/console.h \
	ui/cli/join/events-text.c ui/cli/join/events-text.h \
	ui/cli/join/join.c \
	ui/cli/join/qr-text.c ui/cli/join/qr-text.h \
	ui/cli/join/who.c ui/cli/join/who.h
