/* What the network is doing: the status line, and the panel behind it. */
#pragma once

#include "src/view/card.h"

struct Call;

typedef struct {
    const char *summary, *spoken;
    const char *health; /* "good", "limited" or "down" */
} NetworkStatus;

NetworkStatus network_status(Pool *pool);
json_t *network_status_json(NetworkStatus status);

typedef struct {
    const char *time, *text;
} NetworkLogView;

/* For the owner alone: it has the passphrase. */
typedef struct {
    const char *addresses; /* one to a line, or why there are none */
    const char *port, *links, *discovery;
    Cards typed;               /* the addresses that are dialled at each start */
    const NetworkLogView *log; /* oldest first */
    guint log_count;

    const char *room_state;
    const char *passphrase; /* NULL unless the user chose it */
    gboolean in_room, room_locked;
    const char *subnets_state, *subnets;
    gboolean subnets_locked;
} NetworkView;

const NetworkView *network_view(Pool *pool);
json_t *network_view_json(const NetworkView *view);

/* What to say while an address is being dialled. The pool expires when the try does. */
const char *network_trying(Pool *pool, const char *address);

const char *network_new_passphrase(Pool *pool);

const char *network_text_report(Pool *pool, const struct Call *call);
