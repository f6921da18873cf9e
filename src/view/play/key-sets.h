/* Two people at one keyboard have a set of keys each. */
#pragma once

typedef enum { KEYS_LETTERS, KEYS_ARROWS } KeySet;
