/* Setting up a position by hand. */
#include "src/view/study/editor.h"
#include "src/common/terms.h"
#include "src/view/study/actions/row.h"
#include "src/view/study/study-private.h"

#include <glib/gi18n.h>

static gboolean is_editing(const Study *study)
{
    return study->draft != NULL;
}

static gboolean may_cancel_editing(const Study *study)
{
    return study->draft && replay_cursor_line(&study->cursor);
}

static gboolean has_work_in_editor(const Study *study)
{
    return study->draft && study->drafted;
}

static gboolean is_in_set_up(const Study *study)
{
    return study->set_up && !study->draft;
}

static void open_editor(Context *context, int unused)
{
    Study *study = context->study;
    Position start =
        study_shown(study) ? study_position(study) : position_start(game_at(0), game_at(0)->size);
    study_draft(study, &start);
}

static void close_editor(Context *context, int keep)
{
    study_close_editor(context->study, keep);
}

static void leave_set_up(Context *context, int unused)
{
    study_leave_set_up(context->study);
}

static void draft_board(Study *study, const Game *game, int size)
{
    if (!game_has_size(game, size))
        return;
    Position old = study_position(study), position = editor_carry_over(&old, game, size);
    study_draft(study, &position);
}

static void draft_game(Context *context, int unused)
{
    const Game *game = terms_find_game(text_at(context, 0), context->error);
    if (game)
        draft_board(context->study, game, game->size);
}

static void draft_size(Context *context, int size)
{
    draft_board(context->study, context->study->draft->game, size);
}

static void draft_stone(Context *context, int stone)
{
    if (!is_player(stone) && stone != COLOUR_NONE)
        return;
    context->study->stone = stone;
    study_changed(context->study);
}

static void draft_turn(Context *context, int colour)
{
    Position position = study_position(context->study);
    if (!is_player(colour))
        return;
    position.turn = colour;
    study_draft(context->study, &position);
}

static void draft_captures(Context *context, int colour)
{
    Position position = study_position(context->study);
    int pairs = number_at(context, 1);
    if (!is_player(colour) || pairs < 0 || pairs > position.game->pairs_to_win)
        return;
    position.captures[colour] = pairs;
    study_draft(context->study, &position);
}

static void draft_anew(Context *context, int usual)
{
    const SavedGame *draft = context->study->draft;
    Position position = (usual ? position_start : position_empty)(draft->game, draft->size);
    study_draft(context->study, &position);
}

static const Row rows[] = {
    {{"leave-set-up", N_("Leave This Line")}, is_in_set_up, leave_set_up},
    {{"edit", N_("Set Up a Position")}, study_is_replaying, open_editor},
    {{"set-up", N_("Set Up a Position")}, NULL, open_editor},
    {{"keep-draft", N_("Try Moves"), BUTTON_ACCENT}, is_editing, close_editor, TRUE},
    {{"keep-changed-draft", N_("Try Moves")}, has_work_in_editor, close_editor, TRUE},
    {{"drop-draft", N_("Cancel")}, may_cancel_editing, close_editor, FALSE},
    {{"draft-empty", N_("Empty Board")}, is_editing, draft_anew, FALSE},
    {{"draft-usual", N_("Usual Start")}, is_editing, draft_anew, TRUE},

    {{"draft-game", .takes_arguments = TRUE}, is_editing, draft_game},         /* GAME */
    {{"draft-size", .takes_arguments = TRUE}, is_editing, draft_size},         /* SIZE */
    {{"draft-stone", .takes_arguments = TRUE}, is_editing, draft_stone},       /* COLOUR */
    {{"draft-turn", .takes_arguments = TRUE}, is_editing, draft_turn},         /* COLOUR */
    {{"draft-captures", .takes_arguments = TRUE}, is_editing, draft_captures}, /* COLOUR PAIRS */
};

const Section study_editor_actions = {rows, G_N_ELEMENTS(rows)};
