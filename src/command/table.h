/* The table of commands, as its readers see it. */
#pragma once

#include "src/command/call.h"

const Command *table_at(gsize index); /* NULL past the last */
const Command *table_find(const char *name, GError **error);
