/* A request as JSON: {"command": "msg", "arguments": ["Bo", "Hello"]}. */
#pragma once

#include "src/command/command.h"
#include "src/common/json.h"

json_t *request_to_json(const Request *request);

/* The request points into `json`. */
gboolean request_from_json(const json_t *json, Request *request, GError **error);
