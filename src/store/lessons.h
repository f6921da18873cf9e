/* The computer's lessons: for the key of a position, the points that lost from it. */
#pragma once

#include "src/common/key.h"
#include "src/store/store.h"

/* Only the latest MAX_LESSONS are kept. */
void store_add_lesson(Store *store, const Hash *position, int point);

GArray *store_lessons(Store *store, const Hash *position); /* of int */
