/* What the rules of Reversi share with its engine. */
#pragma once

#include "engine/rules/bitboard.h"
#include "engine/rules/position.h"

Discs discs_of(const Position *position);
