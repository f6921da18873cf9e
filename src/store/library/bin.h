/* Deleted games, which can be restored for a time. */
#pragma once

#include "src/store/store.h"

/* Counts the time since each deletion, and erases the games of those that are old enough. */
void bin_erase_old(Store *store);
