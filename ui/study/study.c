#include "ui/study/study.h"

#include "src/match/match.h"
#include "ui/desktop.h"
#include "ui/study/coach.h"

#include <string.h>

enum { AUTOPLAY_MS = 800 };

/* Ends whatever was going on at the position that is being left. */
static void settle(Study *study)
{
    g_clear_handle_id(&study->autoplay, g_source_remove);
    coach_stop_finding(study);
}

void study_clear(Study *study)
{
    study_forget_advice(study);
    settle(study);
    trail_clear(&study->trail);
    g_clear_pointer(&study->draft, saved_game_free);
    g_clear_pointer(&study->barred, g_free);
    g_clear_pointer(&study->review, review_free);
    study->puzzles = (Puzzles){PUZZLES_OFF};
    study->own = COLOUR_NONE;
}

void study_changed(Study *study)
{
    coach_refresh(study);
    study->changed(study->view);
}

void study_open(Study *study, const SavedGame *game)
{
    study_clear(study);
    if (game)
        trail_open(&study->trail, game);
    study->opened++;
    study_changed(study);
}

const SavedGame *study_shown(const Study *study)
{
    return study->draft ? study->draft : trail_line(&study->trail);
}

Position study_position(const Study *study)
{
    return study->draft ? saved_game_position(study->draft, 0) : study->trail.position;
}

gboolean study_may_step(const Study *study)
{
    return trail_line(&study->trail) && !study->draft && !puzzles_hold_board(&study->puzzles);
}

void study_go(Study *study, int ply)
{
    settle(study);
    trail_go(&study->trail, ply);
    study_changed(study);
}

void study_go_in_game(Study *study, guint ply)
{
    study_forget_advice(study);
    trail_leave(&study->trail);
    study_go(study, (int)ply);
}

static gboolean is_at_end(const Trail *trail)
{
    return trail->ply == trail_line(trail)->length;
}

static gboolean on_autoplay(gpointer data)
{
    Study *study = data;
    trail_go(&study->trail, (int)study->trail.ply + 1);
    if (is_at_end(&study->trail))
        g_clear_handle_id(&study->autoplay, g_source_remove);
    study_changed(study);
    return G_SOURCE_CONTINUE;
}

void study_set_autoplay(Study *study, gboolean on)
{
    Trail *trail = &study->trail;
    settle(study);
    if (on) {
        trail_go(trail, (int)(is_at_end(trail) ? trail->fork : trail->ply + 1));
        if (!is_at_end(trail))
            study->autoplay = g_timeout_add(AUTOPLAY_MS, on_autoplay, study);
    }
    study_changed(study);
}

/* A refusal names the point, and not an action such as "offer:h9", which nobody typed. */
static gboolean check_action(const Position *position, Action action, GError **error)
{
    Refusal refusal = position_check(position, action);
    if (action.kind == ACTION_OFFER || action.kind == ACTION_PICK)
        action.kind = ACTION_POINT;
    return refusal == REFUSAL_NONE ||
           refuse_move(action_token(position, action).text, refusal, error);
}

gboolean study_play(Study *study, Action action, GError **error)
{
    if (study->puzzles.stage == PUZZLES_JUDGING)
        return TRUE;
    if (!check_action(&study->trail.position, action, error))
        return FALSE;
    if (study->puzzles.stage == PUZZLES_ASKING)
        return coach_answer(study, action, error);
    Trail *trail = &study->trail;
    if (!trail_leads_to(trail, action))
        study->advice.to = CLAMP(trail->ply, study->advice.from, study->advice.to);
    g_clear_pointer(&study->finding, g_free);
    settle(study);
    trail_play(trail, action);
    if (!trail->variation)
        study_forget_advice(study);
    study_changed(study);
    return TRUE;
}

gboolean study_is_advised(const Study *study)
{
    return study->trail.variation && study->advice.to > study->advice.from;
}

void study_forget_advice(Study *study)
{
    study->advice.from = study->advice.to = 0;
}

void study_advise(Study *study, const Action *line, int length)
{
    trail_branch(&study->trail, line, (guint)length);
    if (!study_is_advised(study) || study->trail.ply < study->advice.from)
        study->advice.from = study->trail.ply;
    study->advice.to = study->trail.variation->length;
    if (desktop_wants_motion())
        study_set_autoplay(study, TRUE);
    else
        study_go(study, SAVED_MAX_ACTIONS);
}

void study_draft(Study *study, const Position *position)
{
    Position start = position_start(position->game, position->size);
    memcpy(start.cells, position->cells, sizeof start.cells);
    memcpy(start.captures, position->captures, sizeof start.captures);
    start.turn = position->turn;

    settle(study);
    study->puzzles.stage = PUZZLES_OFF;
    saved_game_free(study->draft);
    study->draft = saved_game_new(&start, NULL, 0, NULL);
    study_changed(study);
}

void study_close_editor(Study *study, gboolean keep)
{
    if (keep) {
        study_forget_advice(study);
        settle(study);
        trail_set_up(&study->trail, study->draft);
    }
    g_clear_pointer(&study->draft, saved_game_free);
    study->opened++;
    study_changed(study);
}
