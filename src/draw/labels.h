#pragma once

#include "engine/rules/position.h"

enum { LABEL_CHARACTERS = 3 };

/* Short UTF-8 texts on the board, by point; empty for none. */
typedef struct {
    char texts[BOARD_MAX_POINTS][4 * LABEL_CHARACTERS + 1];
} Labels;
