/* What passes between a host and the player of one of its guests, which is another process. The
 * door carries both values without reading them. */
#pragma once

#include "src/app/roster/roster.h"

/* In the host. The first holds the key of its room, and changes when guests have to follow. */
json_t *hosting_describe(Roster *roster);
json_t *hosting_vouch(Roster *roster, const Key *guest);

/* In the guest. The first is for before there is an app. */
void hosting_set_options(const json_t *host, AppOptions *options);
gboolean hosting_follow(Roster *roster, const json_t *host);
gboolean hosting_take_voucher(Roster *roster, const json_t *voucher);

/* Whether this guest has the voucher of that host, as it is now called, for the key now in use. */
gboolean hosting_is_vouched(Roster *roster, const json_t *host);
