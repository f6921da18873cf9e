/* Outside a room, an unknown player who dials in from beyond this computer's subnets waits for the
 * user's consent. EVENT_STRANGER tells of each. */
#pragma once

#include "src/lobby/lobby.h"

/* A new array of Player, with only key, name, label and address. */
GPtrArray *lobby_strangers(Lobby *lobby);

/* Whoever is let in is known from then on. A refusal lasts until the program ends. */
gboolean lobby_admit(Lobby *lobby, const Key *key, GError **error);
gboolean lobby_refuse(Lobby *lobby, const Key *key, GError **error);

/* The subnets whose players need no consent, as "10.1.0.0/16, fd00::/8"; empty for none. */
char *lobby_admitted_subnets(Lobby *lobby);
gboolean lobby_admit_subnets(Lobby *lobby, const char *list, GError **error);
char *lobby_describe_subnets(Lobby *lobby); /* a sentence */
