#include "engine/formats/draft/step.h"

#include <glib/gi18n.h>

static const char *try_step(Line *line, Step step, Action *actions, guint *length)
{
    /* Some programs close a finished game with a pass or two. */
    if (step.action.kind == ACTION_PASS && line_position(line)->winner != WINNER_NONE)
        return NULL;
    if (step.colour != COLOUR_NONE && step.colour != line->position.turn &&
        line_position(line)->winner == WINNER_NONE)
        return step.colour == COLOUR_BLACK ? N_("it is White’s turn") : N_("it is Black’s turn");

    if (step.action.kind == ACTION_POINT && line->position.offer_count > 0)
        step.action = action_at(&line->position, step.action.point);
    Refusal refusal = line_replay(line, step.action);
    if (refusal != REFUSAL_NONE)
        return refusal_text(refusal);
    actions[(*length)++] = step.action;
    return NULL;
}

const char *step_play(Line *line, Step step, Action *actions, guint *length)
{
    const char *cause = try_step(line, step, actions, length);
    if (!cause || step.action.kind == ACTION_PASS || !line_must_pass(line))
        return cause;
    try_step(line, (Step){{ACTION_PASS, POINT_NONE}, COLOUR_NONE}, actions, length);
    return try_step(line, step, actions, length);
}

gboolean line_ended_unclaimed(const Line *line)
{
    return line->position.finish == FINISH_FOUL && !line->position.claim_fouls;
}
