# Each of these is built into the programs by src/ai/weights.c.
WEIGHT_FILES =

EXTRA_DIST += $(WEIGHT_FILES)
BUILT_SOURCES += weights-list.h
CLEANFILES += weights-list.h

# The sums make the header change whenever a file does, so that no compiler cache keeps old weights.
weights-list.h: $(WEIGHT_FILES) Makefile
	$(AM_V_GEN)for file in $(WEIGHT_FILES); do \
		path=$(top_srcdir)/$$file; \
		echo "WEIGHTS(weights_$$(cksum <$$path | tr ' ' _), \"$${file##*/}\", \"$$path\")"; \
	done >$@

# Make knows nothing of BUILT_SOURCES when it is asked for one program by name.
src/ai/weights.$(OBJEXT): weights-list.h
