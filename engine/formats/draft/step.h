/* Plays a step of a draft, which may be no action, one, or a forced pass and one. */
#pragma once

#include "engine/formats/draft/draft.h"

/* Adds the actions to `actions`, counting in `length`. Gives NULL, or why the step is illegal, in
 * English. */
const char *step_play(Line *line, Step step, Action *actions, guint *length);

/* Whether the game was lost by a foul that nobody claimed, so that it could have gone on. */
gboolean line_ended_unclaimed(const Line *line);
