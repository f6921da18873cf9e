/* Memory for large tables that are read at random. */
#pragma once

#include <stddef.h>

/* Zeroed, and aligned to a page. It costs nothing until it is used. NULL if there is too little. */
void *pages_new(size_t bytes);
void pages_free(void *pages, size_t bytes);

/* Asks for huge pages from now on. They are quicker to read, but on a busy machine the first touch
 * of one can take tens of milliseconds. */
void pages_make_huge(void *pages, size_t bytes);
