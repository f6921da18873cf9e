#pragma once

#include "engine/search/search.h"

extern const Engine engine_reversi;
