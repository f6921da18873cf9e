/* The trained weights, which are built into the programs and cost nothing until they are read. */
#pragma once

#include "engine/search/search.h"

/* Empty for an engine that needs none. */
Weights weights_for(const Engine *engine);
