/* Puts a draft through the rules, and finds the rules where the file does not name them. */
#pragma once

#include "engine/formats/draft.h"

/* The game, or NULL with the move and the message of `problem` filled in. */
SavedGame *vet_draft(const Draft *draft, FileProblem *problem);
