/* What a database holds, in outline: for saying what would be lost, or handed on. */
#pragma once

#include "src/store/store.h"

typedef struct {
    guint games; /* played or imported, and not deleted */
    guint conversations;
    guint tournaments;
} StoreContents;

StoreContents store_contents(Store *store);

/* Of Key: the players with whom there is private chat, the latest first. */
GArray *store_conversation_keys(Store *store);

/* Of char *: every rival that a game on this computer has had. */
GPtrArray *store_rivals(Store *store);
