/* Finds the library's copy of a game. */
#pragma once

#include "src/store/library/keys.h"
#include "src/store/store.h"

/* A game that the library has. */
typedef struct {
    gint64 row; /* 0 for none */
    gboolean played, deleted;
} Twin;

Twin twin_with_id(Store *store, const Hash *id);
/* The likeliest other copy of the game. One that is not deleted comes first. */
Twin twin_find(Store *store, const GameKeys *keys, const Hash *id);
