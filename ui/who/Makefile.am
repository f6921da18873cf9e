parlour_SOURCES += \
	ui/who/name-card.c ui/who/name-card.h \
	ui/who/naming.c ui/who/naming.h \
	ui/who/prompt.c ui/who/prompt.h \
	ui/who/who-actions.c ui/who/who-private.h \
	ui/who/who-row.c ui/who/who-row.h \
	ui/who/who.c ui/who/who.h \
	ui/file-service.c ui/file-service.h

ui_resources += \
	ui/who/name-card.ui \
	ui/who/who.ui
