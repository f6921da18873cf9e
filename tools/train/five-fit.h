/* Fits the five-in-a-row network to games. */
#pragma once

#include "tools/train/five-games.h"
#include "tools/train/five-model.h"

/* Studies `lessons` positions in a random order, and prints the loss. A few games are held
 * back, to show whether it learns or only remembers. False if there are too few games. */
bool fit_model(Model *model, const Record *records, int count, int lessons, float rate);
