libparlour_a_SOURCES += \
	engine/formats/draft/draft.c engine/formats/draft/draft.h \
	engine/formats/draft/grow.c engine/formats/draft/grow.h \
	engine/formats/draft/results.c engine/formats/draft/results.h \
	engine/formats/draft/step.c engine/formats/draft/step.h \
	engine/formats/draft/validate.c engine/formats/draft/validate.h
