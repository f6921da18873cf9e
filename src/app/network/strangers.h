/* Outside a room, an unknown player who dials in from beyond this computer's subnets waits for the
 * user's consent. EVENT_STRANGER tells of each. */
#pragma once

#include "src/app/network/network.h"

/* A new array of Player, with only key, name, label and address. */
GPtrArray *network_strangers(Network *network);

/* Whoever is let in is known from then on. A refusal lasts until the program ends. */
gboolean network_admit(Network *network, const Key *key, GError **error);
gboolean network_refuse(Network *network, const Key *key, GError **error);

/* The subnets whose players need no consent, as "10.1.0.0/16, fd00::/8"; empty for none. */
char *network_admitted_subnets(Network *network);
gboolean network_admit_subnets(Network *network, const char *list, GError **error);
char *network_describe_subnets(Network *network); /* a sentence */
