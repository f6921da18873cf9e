/* Events as JSON. Scripts depend on the names and fields: add to them, and change none. */
#pragma once

#include "src/common/event.h"
#include "src/view/snapshot.h"

json_t *event_json(App *app, const Event *event); /* not for EVENT_QUIT */
