EXTRA_DIST += \
	.ci/run .clang-format .clang-tidy .editorconfig .eslintrc.json .flake8 tsconfig.json \
	run run-tests \
	tests/pytest.ini tests/testlan \
	tools/bench/openings.tsv \
	tools/fuzz tools/lint tools/packaged.site tools/packages.txt tools/setup.sh tools/translations

dist-hook:
if !GTK
	@echo "A tarball made with --without-gtk would lack the window's files." >&2; exit 1
endif
	(cd $(srcdir) && find tests tools -name '*.py' | tar -cf - -T -) | tar -xf - -C $(distdir)

test-programs: $(check_PROGRAMS)

format:
	$(srcdir)/tools/lint format

lint: all
	@$(srcdir)/tools/lint check -std=c11 $(WARNING_CFLAGS) $(AM_CPPFLAGS) $(GTK_CFLAGS) \
		$(MICROHTTPD_CFLAGS)

# `make fuzz FUZZ_SECONDS=600` runs each target for ten minutes.
FUZZ_SECONDS = 60
fuzz:
	$(srcdir)/tools/fuzz $(FUZZ_SECONDS)

# Files whose names start with an underscore are the benchmarks' shared code.
bench: all
	@set -e; for benchmark in $(srcdir)/tools/bench/[!_]*.py; do \
		echo "== $${benchmark##*/}"; \
		PARLOUR_BUILD=. PYTHONPATH=$(srcdir)/tests /usr/bin/python3 "$$benchmark"; \
	done

.PHONY: bench format fuzz lint test-programs
if GTK
include tools/bench/window.am
endif
include tools/train/lines.am
include tools/train/reversi.am
