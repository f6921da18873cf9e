/* Finds a file's format and its character set, has it read, and warns of what was not sure. */
#pragma once

#include "engine/formats/draft/draft.h"

/* Fails if the bytes are no game file. `sample` may be NULL; else it may get a GameFile's. */
gboolean recognise_and_read(Span bytes, Draft *draft, GBytes **sample, GError **error);
