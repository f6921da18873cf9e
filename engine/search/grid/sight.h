/* What the network sees along a line in Connect6 and in Pente. */
#pragma once

#include "engine/search/five/shapes.h"

/* Each fills `tables`, which must outlive the sight. */
void connect6_sight_init(Sight *sight, ShapeTables *tables);
void pente_sight_init(Sight *sight, ShapeTables *tables);
