libparlour_a_SOURCES += \
	src/view/invite/invite.c src/view/invite/invite.h \
	src/view/invite/qr.c src/view/invite/qr.h \
	src/view/invite/questions.c src/view/invite/questions.h \
	src/view/invite/text.c src/view/invite/text.h
