#include "src/lobby/reviews.h"
