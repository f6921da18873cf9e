libparlour_a_SOURCES += \
	src/common/bucket.c src/common/bucket.h \
	src/common/bytes.c src/common/bytes.h \
	src/common/encodings.c src/common/encodings.h \
	src/common/error.c src/common/error.h \
	src/common/event.h \
	src/common/json.c src/common/json.h \
	src/common/key.c src/common/key.h \
	src/common/limits.h \
	src/common/line-pipe.c src/common/line-pipe.h \
	src/common/program.c src/common/program.h \
	src/common/signature.c src/common/signature.h \
	src/common/terms.c src/common/terms.h \
	src/common/text.c src/common/text.h \
	src/common/textfile.c src/common/textfile.h \
	src/common/time.c src/common/time.h \
	src/common/voucher.c src/common/voucher.h \
	src/common/process/worker.c src/common/process/worker.h
