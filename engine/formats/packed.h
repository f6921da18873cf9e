/* An action in two bytes. */
#pragma once

#include "engine/rules/position.h"

enum { PACKED_POINT_BITS = 10 };

static inline uint16_t action_pack(Action action)
{
    return (uint16_t)(action.kind << PACKED_POINT_BITS | (action.point + 1));
}

static inline Action action_unpack(uint16_t packed)
{
    return (Action){packed >> PACKED_POINT_BITS, (packed & ((1 << PACKED_POINT_BITS) - 1)) - 1};
}
