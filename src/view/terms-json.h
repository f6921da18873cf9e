/* Terms, as the JSON events give them. */
#pragma once

#include "src/common/json.h"
#include "src/common/terms.h"

/* An object from each option's name to its text. */
json_t *terms_options_json(const Terms *terms);
