#include "src/view/study/study.h"

#include "src/app/app.h"
#include "src/match/match.h"
#include "src/view/study/coach.h"
#include "src/view/study/study-private.h"

#include <glib/gi18n.h>
#include <string.h>

enum { AUTOPLAY_MS = 800, TYPING_MS = 1000, RETRY_MS = 5000 };

/* Ends whatever was going on at the position that is being left. */
static void settle(Study *study)
{
    g_clear_handle_id(&study->autoplay, g_source_remove);
    coach_stop_finding(study);
}

static gboolean on_save_due(gpointer study)
{
    study_flush(study);
    return G_SOURCE_CONTINUE;
}

static void save_within(Study *study, guint ms)
{
    if (!study->save_due)
        study->save_due = g_timeout_add(ms, on_save_due, study);
}

static void save(Study *study)
{
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&study->unsaved, g_free);
    if (notebook_save(study->notebook, study->cursor.game, &error)) {
        study->saved = study->cursor.edits;
        return;
    }
    study->unsaved =
        g_strdup_printf(_("%s Parlour keeps trying while the game is open."), error->message);
    save_within(study, RETRY_MS);
}

static void save_edits(Study *study)
{
    g_clear_handle_id(&study->save_due, g_source_remove);
    if (study->saved != study->cursor.edits)
        save(study);
}

void study_flush(Study *study)
{
    if (!study->save_due)
        return;
    gboolean had_failed = study->unsaved != NULL;
    save_edits(study);
    if (had_failed != (study->unsaved != NULL))
        study_changed(study);
}

static void close_cursor(Study *study)
{
    save_edits(study);
    g_clear_handle_id(&study->save_due, g_source_remove);
    study_forget_advice(study);
    settle(study);
    replay_cursor_clear(&study->cursor);
    g_clear_pointer(&study->notebook, notebook_free);
    g_clear_pointer(&study->unsaved, g_free);
    study->saved = 0;
    study->opened++;
}

static void open_cursor(Study *study, const SavedGame *game, gint64 row)
{
    study->notebook = notebook_open(study->app->library, game, row);
    replay_cursor_open(&study->cursor, notebook_game(study->notebook),
                       notebook_is_signed(study->notebook));
}

static void clear(Study *study)
{
    close_cursor(study);
    replay_cursor_clear(&study->parked.cursor);
    g_clear_pointer(&study->parked.notebook, notebook_free);
    g_clear_pointer(&study->draft, saved_game_free);
    g_clear_pointer(&study->barred, g_free);
    g_clear_pointer(&study->review, review_free);
    study->puzzles = (Puzzles){PUZZLES_OFF};
    study->own = COLOUR_NONE;
    study->set_up = FALSE;
}

Study *study_new(App *app, const StudyHandlers *handlers, gpointer view)
{
    Study *study = g_new(Study, 1);
    *study = (Study){app, *handlers, view, .own = COLOUR_NONE, .progress = -1};
    return study;
}

void study_free(Study *study)
{
    clear(study);
    g_clear_pointer(&study->proposed, saved_game_free);
    g_free(study);
}

void study_set_own_colour(Study *study, Colour colour)
{
    study->own = colour;
}

void study_changed(Study *study)
{
    if (!study->save_due)
        save_edits(study);
    coach_refresh(study);
    study->handlers.changed(study->view);
}

void study_open(Study *study, const SavedGame *game, gint64 row)
{
    clear(study);
    if (game) {
        open_cursor(study, game, row);
        coach_renew_review(study);
    }
    study_changed(study);
}

const SavedGame *study_shown(const Study *study)
{
    return study->draft ? study->draft : replay_cursor_line(&study->cursor);
}

Position study_position(const Study *study)
{
    return study->draft ? saved_game_position(study->draft, 0) : study->cursor.position;
}

gboolean study_may_step(const Study *study)
{
    return replay_cursor_line(&study->cursor) && !study->draft &&
           !puzzles_hold_board(&study->puzzles);
}

gboolean study_is_replaying(const Study *study)
{
    return study_may_step(study) && study->puzzles.stage == PUZZLES_OFF;
}

const ReplayCursor *study_cursor(const Study *study)
{
    return &study->cursor;
}

guint study_serial(const Study *study)
{
    return study->opened;
}

void study_go(Study *study, int ply)
{
    settle(study);
    replay_cursor_go(&study->cursor, ply);
    study_changed(study);
}

void study_go_in_game(Study *study, guint ply)
{
    study_forget_advice(study);
    replay_cursor_leave(&study->cursor);
    study_go(study, (int)ply);
}

void study_go_to_node(Study *study, NodeId node)
{
    study_forget_advice(study);
    settle(study);
    replay_cursor_go_to_node(&study->cursor, node);
    study_changed(study);
}

static gboolean is_at_end(const ReplayCursor *cursor)
{
    return cursor->ply == replay_cursor_line(cursor)->length;
}

static gboolean on_autoplay(gpointer data)
{
    Study *study = data;
    replay_cursor_go(&study->cursor, (int)study->cursor.ply + 1);
    if (is_at_end(&study->cursor))
        g_clear_handle_id(&study->autoplay, g_source_remove);
    study_changed(study);
    return G_SOURCE_CONTINUE;
}

void study_set_autoplay(Study *study, gboolean on)
{
    ReplayCursor *cursor = &study->cursor;
    settle(study);
    if (on) {
        replay_cursor_go(cursor,
                         (int)(!is_at_end(cursor) ? cursor->ply + 1 : study_own_from(study)));
        if (!is_at_end(cursor))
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
    if (!check_action(&study->cursor.position, action, error))
        return FALSE;
    if (study->puzzles.stage == PUZZLES_ASKING)
        return coach_answer(study, action, error);
    ReplayCursor *cursor = &study->cursor;
    if (!replay_cursor_leads_to(cursor, action))
        study->advice.to = CLAMP(cursor->ply, study->advice.from, study->advice.to);
    g_clear_pointer(&study->finding, g_free);
    settle(study);
    replay_cursor_play(cursor, action, study->puzzles.stage == PUZZLES_OFF);
    if (replay_cursor_node(cursor, study->advice.to) != NODE_NONE)
        study_forget_advice(study);
    study_changed(study);
    return TRUE;
}

void study_edit(Study *study, void (*edit)(ReplayCursor *cursor))
{
    study_forget_advice(study);
    settle(study);
    edit(&study->cursor);
    study_changed(study);
}

void study_comment(Study *study, const char *text)
{
    save_within(study, TYPING_MS);
    if (!replay_cursor_comment(&study->cursor, text)) {
        g_free(study->unsaved);
        study->unsaved = g_strdup(_("This game has no room for more notes."));
    }
    study_changed(study);
}

gboolean study_is_advised(const Study *study)
{
    return study->advice.to > study->advice.from;
}

guint study_own_from(const Study *study)
{
    const ReplayCursor *cursor = &study->cursor;
    if (!cursor->variation)
        return study_is_advised(study) ? study->advice.from : 0;
    return study_is_advised(study) ? MIN(study->advice.from, cursor->fork) : cursor->fork;
}

void study_forget_advice(Study *study)
{
    study->advice.from = study->advice.to = 0;
}

void study_advise(Study *study, const Action *line, int length)
{
    replay_cursor_branch(&study->cursor, line, (guint)length);
    if (!study_is_advised(study) || study->cursor.ply < study->advice.from)
        study->advice.from = study->cursor.ply;
    study->advice.to = replay_cursor_line(&study->cursor)->length;
    if (study->handlers.wants_motion())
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
    study->drafted = study->draft != NULL;
    saved_game_free(study->draft);
    study->draft = saved_game_new(&start, NULL, 0, NULL);
    study_changed(study);
}

void study_close_editor(Study *study, gboolean keep)
{
    if (keep) {
        if (!study->set_up) {
            save_edits(study);
            study->parked.saved = study->saved;
            study->saved = 0;
            study->parked.cursor = study->cursor;
            study->parked.notebook = g_steal_pointer(&study->notebook);
            study->cursor = (ReplayCursor){0};
        }
        close_cursor(study);
        open_cursor(study, study->draft, 0);
        study->set_up = TRUE;
    }
    g_clear_pointer(&study->draft, saved_game_free);
    study->opened++;
    study_changed(study);
}

void study_leave_set_up(Study *study)
{
    if (study->drafted && !notebook_row(study->notebook))
        save(study);
    if (study->parked.notebook) {
        close_cursor(study);
        study->cursor = study->parked.cursor;
        study->notebook = g_steal_pointer(&study->parked.notebook);
        study->parked.cursor = (ReplayCursor){0};
        study->saved = study->parked.saved;
        study->set_up = FALSE;
        replay_cursor_drop_unkept(&study->cursor);
    }
    study_changed(study);
}
