/* The JSON that the command line prints. */
#pragma once

#include "engine/rules/position.h"
#include "src/common/json.h"

/* With its newline. */
char *json_line(const json_t *json);

/* An array of tokens. */
json_t *json_actions(const Position *position, const Action *actions, guint count);
