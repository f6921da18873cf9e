libparlour_a_SOURCES += \
	src/view/network/network.c src/view/network/network.h \
	src/view/network/report.c src/view/network/report.h
