libparlour_a_SOURCES += \
	src/link/contacts/contacts.c src/link/contacts/contacts.h \
	src/link/contacts/contacts-private.h \
	src/link/contacts/dial.c src/link/contacts/dial.h \
	src/link/contacts/outcomes.c \
	src/link/contacts/redial.c \
	src/link/contacts/sources.c
