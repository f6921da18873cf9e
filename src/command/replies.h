/* The longer answers to slash commands, as lines of text. */
#pragma once

#include "src/app/app.h"

char *reply_who(App *app);
char *reply_network(App *app);
char *reply_history(App *app, const Player *player);
char *reply_fingerprints(App *app, const Player *player);
char *reply_rules(const Game *game);
