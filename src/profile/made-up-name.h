/* What a player is called until they choose a name. */
#pragma once

#include "src/common/key.h"

/* Such as "Merry Otter 417". It follows from the key alone, so it tells nothing more. */
char *made_up_name(const Key *key);
