libparlour_a_SOURCES += \
	src/match/absence/browsers.c src/match/absence/browsers.h \
	src/match/absence/company.c src/match/absence/company.h \
	src/match/absence/reckoning.c src/match/absence/reckoning.h \
	src/match/absence/timeline.c src/match/absence/timeline.h \
	src/match/clock.c \
	src/match/entry.c src/match/entry.h \
	src/match/header.c src/match/header.h \
	src/match/match-private.h \
	src/match/match.c src/match/match.h \
	src/match/outcome.c src/match/outcome.h \
	src/match/party-link.c \
	src/match/party-private.h \
	src/match/party-time.c \
	src/match/party.c src/match/party.h \
	src/match/prefix.c \
	src/match/proof.c src/match/proof.h \
	src/match/referee.c \
	src/match/saved-match.c src/match/saved-match.h \
	src/match/send-cursor.c src/match/send-cursor.h
