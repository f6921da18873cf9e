# A target is tests/fuzz/fuzz-NAME.c and a line here. Its seeds, if any, are in seeds/NAME/.
FUZZ_TARGETS = \
	tests/fuzz/fuzz-backup \
	tests/fuzz/fuzz-contest \
	tests/fuzz/fuzz-driver \
	tests/fuzz/fuzz-entry \
	tests/fuzz/fuzz-ggf \
	tests/fuzz/fuzz-guest \
	tests/fuzz/fuzz-handshake \
	tests/fuzz/fuzz-ledger \
	tests/fuzz/fuzz-list \
	tests/fuzz/fuzz-lists \
	tests/fuzz/fuzz-message \
	tests/fuzz/fuzz-pgn \
	tests/fuzz/fuzz-pos \
	tests/fuzz/fuzz-psq \
	tests/fuzz/fuzz-record \
	tests/fuzz/fuzz-renlib \
	tests/fuzz/fuzz-review \
	tests/fuzz/fuzz-rif \
	tests/fuzz/fuzz-sav \
	tests/fuzz/fuzz-sgf \
	tests/fuzz/fuzz-server \
	tests/fuzz/fuzz-table \
	tests/fuzz/fuzz-text \
	tests/fuzz/fuzz-txt \
	tests/fuzz/fuzz-wthor

EXTRA_DIST += $(FUZZ_TARGETS:=.c) tests/fuzz/fuzz.h tests/fuzz/gamefile.h tests/fuzz/seeds
CLEANFILES += $(FUZZ_TARGETS)

if FUZZERS
$(FUZZ_TARGETS): %: %.c libparlour.a
	@$(MKDIR_P) $(@D)
	$(AM_V_CCLD)$(COMPILE) -fsanitize=fuzzer $(AM_LDFLAGS) $(LDFLAGS) -o $@ $< $(FUZZ_LIBS) \
		$(PARLOUR_LIBS) $(FUZZ_WRAPPED:%=-Wl,--wrap=%)

tests/fuzz/fuzz-guest: libdoor.a
tests/fuzz/fuzz-guest: FUZZ_LIBS = libdoor.a
tests/fuzz/fuzz-message: FUZZ_WRAPPED = \
	dial_add dial_add_typed g_socket_get_local_address g_socket_get_remote_address
endif
