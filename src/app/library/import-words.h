/* How an import went, and how undoing it did, in sentences. */
#pragma once

#include "src/store/library/import.h"

/* "3 games were added to the library. 1 game was in the library already." */
char *import_describe(const ImportTally *tally);
char *import_describe_undo(const ImportUndo *undo);

/* What to call an import of these files: the name of one, or their number. Clean text. */
char *import_title(char **paths);
