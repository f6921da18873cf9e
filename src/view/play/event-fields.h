/* The fields of the JSON events about games and challenges. Scripts depend on them: add to them,
 * and change none. */
#pragma once

#include "src/common/event.h"
#include "src/view/snapshot.h"

json_t *event_match_json(const Event *event); /* the id of its session's match */

json_t *challenge_event_fields(App *app, const Event *event);
json_t *start_event_fields(App *app, const Event *event);
json_t *colours_event_fields(App *app, const Event *event);
json_t *move_event_fields(App *app, const Event *event); /* and of an undo */
json_t *end_event_fields(App *app, const Event *event);
json_t *hint_event_fields(App *app, const Event *event);
