/* The host's snapshot as lines for a terminal, and as the fields of JSON events. */
#pragma once

#include "src/common/event.h"
#include "src/view/snapshot.h"

struct Call;

const char *guests_report(Pool *pool, const struct Call *call);
const char *remove_guest_report(Pool *pool, const struct Call *call);

/* What follows an event's text; NULL if it is not about guests. */
const char *invite_event_hint(Pool *pool, const Event *event);

json_t *invite_event_fields(App *app, const Event *event);
json_t *returning_event_fields(App *app, const Event *event);
