libparlour_a_SOURCES += \
	src/match/browsers.c src/match/browsers.h \
	src/match/clock.c \
	src/match/company.c src/match/company.h \
	src/match/entry.c src/match/entry.h \
	src/match/header.c src/match/header.h \
	src/match/match.c src/match/match.h \
	src/match/match-private.h \
	src/match/outcome.c src/match/outcome.h \
	src/match/party.c src/match/party.h \
	src/match/party-link.c \
	src/match/party-private.h \
	src/match/party-time.c \
	src/match/prefix.c \
	src/match/proof.c src/match/proof.h \
	src/match/reckoning.c src/match/reckoning.h \
	src/match/referee.c \
	src/match/saved-match.c src/match/saved-match.h \
	src/match/send-cursor.c src/match/send-cursor.h \
	src/match/timeline.c src/match/timeline.h
