/* The longer answers to slash commands, as lines of text. */
#pragma once

#include "src/lobby/lobby.h"

char *reply_who(Lobby *lobby);
char *reply_network(Lobby *lobby);
char *reply_history(Lobby *lobby, const Player *player);
char *reply_fingerprints(Lobby *lobby, const Player *player);
char *reply_rules(const Game *game);
