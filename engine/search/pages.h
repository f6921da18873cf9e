/* Memory for large tables that are read at random. */
#pragma once

#include <stddef.h>

/* Zeroed, aligned to a page, and in huge pages where the system has them. It costs nothing until it
 * is used. NULL if there is too little. */
void *pages_new(size_t bytes);
void pages_free(void *pages, size_t bytes);
