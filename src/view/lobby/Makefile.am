libparlour_a_SOURCES += \
	src/view/lobby/challenge-cards.c src/view/lobby/challenge-cards.h \
	src/view/lobby/lobby-reports.c src/view/lobby/lobby-reports.h \
	src/view/lobby/lobby.c src/view/lobby/lobby.h \
	src/view/lobby/login.c src/view/lobby/login.h \
	src/view/lobby/players.c src/view/lobby/players.h \
	src/view/lobby/rating.c src/view/lobby/rating.h \
	src/view/lobby/terms-form.c src/view/lobby/terms-form.h
