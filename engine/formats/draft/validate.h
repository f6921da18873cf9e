/* Puts a draft through the rules, and finds the rules where the file does not name them. */
#pragma once

#include "engine/formats/draft/draft.h"

/* The game. Else NULL, and either the draft has failed, or the move and the message of `problem`
 * are filled in. */
SavedGame *vet_draft(Draft *draft, FileProblem *problem);
