/* The stand-in keys of games played on this computer, and whom each stands for. */
#pragma once

#include "src/common/key.h"
#include "src/store/store.h"

void store_add_rival(Store *store, const Key *key, const char *rival);
char *store_find_rival(Store *store, const Key *key); /* or NULL */
