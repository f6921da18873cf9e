/* Moving about a game's tree, and changing it. */
#include "src/common/error.h"
#include "src/view/study/actions/row.h"
#include "src/view/study/outline.h"
#include "src/view/study/study-private.h"

#include <glib/gi18n.h>

static gboolean has_moves(const Study *study)
{
    return study_may_step(study) && replay_cursor_line(&study->cursor)->length > 0;
}

static gboolean has_earlier(const Study *study)
{
    return study_may_step(study) && study->cursor.ply > 0;
}

static gboolean has_later(const Study *study)
{
    return study_may_step(study) && study->cursor.ply < replay_cursor_line(&study->cursor)->length;
}

static gboolean is_playing(const Study *study)
{
    return study->autoplay != 0;
}

static gboolean is_off_game(const Study *study)
{
    return study_is_replaying(study) &&
           (study->cursor.variation || study_is_advised(study) || study->parked.notebook);
}

static gboolean has_alternative(const Study *study)
{
    return study_is_replaying(study) && replay_cursor_alternative(&study->cursor, 1) != NODE_NONE;
}

static gboolean may_promote(const Study *study)
{
    return study_is_replaying(study) && replay_cursor_may_promote(&study->cursor);
}

static gboolean may_delete(const Study *study)
{
    return study_is_replaying(study) && replay_cursor_may_delete(&study->cursor);
}

static gboolean may_undo(const Study *study)
{
    return study_is_replaying(study) && study->cursor.undo.game;
}

static gboolean may_keep(const Study *study)
{
    const ReplayCursor *cursor = &study->cursor;
    return study_is_replaying(study) &&
           replay_cursor_node(cursor, replay_cursor_line(cursor)->length) == NODE_NONE;
}

static gboolean shows_board(const Study *study)
{
    return study_shown(study) != NULL;
}

static gboolean has_line(const Study *study)
{
    return shows_board(study) && !study->draft;
}

static void step(Context *context, int actions)
{
    study_go(context->study, (int)context->study->cursor.ply + actions);
}

static void toggle_autoplay(Context *context, int unused)
{
    study_set_autoplay(context->study, !context->study->autoplay);
}

static void stop_autoplay(Context *context, int unused)
{
    study_set_autoplay(context->study, FALSE);
}

static void toggle_numbers(Context *context, int unused)
{
    context->study->numbered = !context->study->numbered;
    study_changed(context->study);
}

static void leave_variation(Context *context, int unused)
{
    Study *study = context->study;
    if (study->cursor.variation)
        study_go_in_game(study, study->cursor.way_back);
    else if (study_is_advised(study))
        study_go_in_game(study, study->advice.from);
    else
        study_leave_set_up(study);
}

static void go_to_alternative(Context *context, int direction)
{
    study_go_to_node(context->study, replay_cursor_alternative(&context->study->cursor, direction));
}

static void go_to_ply(Context *context, int ply)
{
    study_go(context->study, ply);
}

static void go_in_game(Context *context, int ply)
{
    study_go_in_game(context->study, (guint)MAX(ply, 0));
}

static void go_to_row(Context *context, int index)
{
    Study *study = context->study;
    g_autoptr(GArray) outline = outline_of(&study->cursor);
    if ((guint)index >= outline->len)
        return;
    const OutlineRow *row = &g_array_index(outline, OutlineRow, index);
    /* A move of the main line leaves a variation that comes after it, too. */
    if (row->on_line && (!row->main || !study->cursor.variation))
        study_go(study, (int)row->ply);
    else
        study_go_to_node(study, row->node);
}

static void play_token(Context *context, int unused)
{
    Action action;
    if (action_parse(&context->study->cursor.position, text_at(context, 0), &action) ==
        REFUSAL_NONE)
        study_play(context->study, action, context->error);
}

/* In the editor, it puts the chosen stone there, or takes it away if it is there already. */
static void choose_point(Context *context, int point)
{
    Study *study = context->study;
    Position position = study_position(study);
    Phase phase = position_phase(&position);
    if (point < 0 || point >= position.size * position.size)
        return;
    if (study->draft) {
        position.cells[point] = position.cells[point] == study->stone ? COLOUR_NONE : study->stone;
        study_draft(study, &position);
    } else if (phase == PHASE_CHOOSE || phase == PHASE_COUNT) {
        error_set(context->error, PARLOUR_ERROR_FAILED,
                  _("First choose with the buttons beside the board."));
    } else {
        study_play(study, action_at(&position, point), context->error);
    }
}

static void keep_line(ReplayCursor *cursor)
{
    replay_cursor_keep(cursor, replay_cursor_line(cursor)->length);
}

enum { EDIT_KEEP, EDIT_PROMOTE, EDIT_DELETE, EDIT_UNDO };

static void edit_tree(Context *context, int edit)
{
    static void (*const edits[])(ReplayCursor *) = {[EDIT_KEEP] = keep_line,
                                                    [EDIT_PROMOTE] = replay_cursor_promote,
                                                    [EDIT_DELETE] = replay_cursor_delete,
                                                    [EDIT_UNDO] = replay_cursor_undo};
    study_edit(context->study, edits[edit]);
}

static void write_comment(Context *context, int unused)
{
    study_comment(context->study, text_at(context, 0));
}

static void save_now(Context *context, int unused)
{
    study_flush(context->study);
}

static const Row rows[] = {
    {{"first", N_("First Position")}, has_earlier, step, -SAVED_MAX_ACTIONS},
    {{"previous", N_("Previous Move")}, has_earlier, step, -1},
    {{"next", N_("Next Move")}, has_later, step, 1},
    {{"last", N_("Last Position")}, has_later, step, SAVED_MAX_ACTIONS},
    {{"autoplay", N_("Autoplay")}, has_moves, toggle_autoplay},
    {{"pause", N_("Pause")}, is_playing, stop_autoplay},
    {{"numbers", N_("Number the Stones")}, study_may_step, toggle_numbers},
    {{"back", N_("Leave This Line")}, is_off_game, leave_variation},
    {{"next-variation", N_("Next variation")}, has_alternative, go_to_alternative, 1},
    {{"previous-variation", N_("Previous variation")}, has_alternative, go_to_alternative, -1},
    {{"keep", N_("Keep This Line")}, may_keep, edit_tree, EDIT_KEEP},
    {{"promote", N_("Promote This Variation")}, may_promote, edit_tree, EDIT_PROMOTE},
    {{"delete", N_("Delete from This Move On")}, may_delete, edit_tree, EDIT_DELETE},
    {{"undo", N_("Undo")}, may_undo, edit_tree, EDIT_UNDO},
    {{"comment", N_("Comment")}, study_is_replaying, stop_autoplay},
    {{"save"}, NULL, save_now},
    {{"facts", N_("About This Game")}, study_is_replaying},

    {{"go", .takes_arguments = TRUE}, study_may_step, go_to_ply},          /* PLY */
    {{"go-in-game", .takes_arguments = TRUE}, study_may_step, go_in_game}, /* PLY */
    {{"row", .takes_arguments = TRUE}, study_may_step, go_to_row},         /* INDEX, in the sheet */
    {{"play", .takes_arguments = TRUE}, has_line, play_token},             /* TOKEN */
    {{"point", .takes_arguments = TRUE}, shows_board, choose_point},       /* POINT */
    {{"write", .takes_arguments = TRUE}, study_is_replaying, write_comment}, /* TEXT */
};

const Section study_replay_actions = {rows, G_N_ELEMENTS(rows)};
