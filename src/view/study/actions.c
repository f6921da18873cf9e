#include "src/view/study/actions.h"

#include "src/app/app.h"
#include "src/app/assistant/assistant.h"
#include "src/app/assistant/engines.h"
#include "src/common/error.h"
#include "src/common/terms.h"
#include "src/view/study/coach.h"
#include "src/view/study/editor.h"
#include "src/view/study/outline.h"
#include "src/view/study/study-private.h"

#include <glib/gi18n.h>

typedef struct {
    Study *study;
    const Request *request;
    GError **error;
} Context;

typedef struct {
    StudyAction action;
    gboolean (*may)(const Study *study); /* NULL for always */
    /* `number` is the row's own, or else the first argument. NULL leaves it all to the view. */
    void (*run)(Context *context, int number);
    int number;
} Row;

static const char *text_at(const Context *context, int place)
{
    const char *text = context->request->arguments[place];
    return text ? text : "";
}

/* -1 if it is none. */
static int number_at(const Context *context, int place)
{
    gint64 number;
    return g_ascii_string_to_signed(text_at(context, place), 10, 0, G_MAXINT, &number, NULL)
               ? (int)number
               : -1;
}

static gboolean is_player(int colour)
{
    return colour == COLOUR_BLACK || colour == COLOUR_WHITE;
}

static gboolean is_replaying(const Study *study)
{
    return study_may_step(study) && study->puzzles.stage == PUZZLES_OFF;
}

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

static gboolean is_off_game(const Study *study)
{
    return is_replaying(study) &&
           (study->cursor.variation || study_is_advised(study) || study->parked.notebook);
}

static gboolean has_alternative(const Study *study)
{
    return is_replaying(study) && replay_cursor_alternative(&study->cursor, 1) != NODE_NONE;
}

static gboolean may_promote(const Study *study)
{
    return is_replaying(study) && replay_cursor_may_promote(&study->cursor);
}

static gboolean may_delete(const Study *study)
{
    return is_replaying(study) && replay_cursor_may_delete(&study->cursor);
}

static gboolean may_undo(const Study *study)
{
    return is_replaying(study) && study->cursor.undo.game;
}

static gboolean may_keep(const Study *study)
{
    const ReplayCursor *cursor = &study->cursor;
    return is_replaying(study) &&
           replay_cursor_node(cursor, replay_cursor_line(cursor)->length) == NODE_NONE;
}

static gboolean is_reviewing(const Study *study)
{
    return study->progress >= 0;
}

static gboolean may_start_review(const Study *study)
{
    return is_replaying(study) && study->cursor.game->length > 0 && !study->barred &&
           !is_reviewing(study);
}

static gboolean may_review(const Study *study)
{
    return may_start_review(study) && !study->review;
}

static gboolean may_deepen(const Study *study)
{
    return may_start_review(study) && study->review && study->review->effort < EFFORT_MOST;
}

static gboolean has_faults(const Study *study)
{
    const Review *review = coach_review(study);
    return is_replaying(study) && review &&
           puzzles_count(review, COLOUR_BLACK) + puzzles_count(review, COLOUR_WHITE) > 0;
}

static gboolean has_better(const Study *study)
{
    const Judgement *judgement =
        is_replaying(study) ? coach_judgement(study, study->cursor.ply) : NULL;
    return judgement && (judgement_is_fault(judgement) || judgement_discs_lost(judgement) >= 1);
}

static gboolean may_play_on(const Study *study)
{
    return (study->draft || is_replaying(study)) && !study->barred &&
           study_position(study).winner == WINNER_NONE;
}

static gboolean may_find(const Study *study)
{
    return may_play_on(study) && !study->draft && !study->finder &&
           !study->cursor.position.game->counts_stones;
}

static gboolean is_in_puzzles(const Study *study)
{
    return study->puzzles.stage != PUZZLES_OFF;
}

static gboolean is_asking(const Study *study)
{
    return study->puzzles.stage == PUZZLES_ASKING;
}

static gboolean has_refutation(const Study *study)
{
    const Puzzles *puzzles = &study->puzzles;
    return is_asking(study) && puzzles->outcome == TRY_WRONG &&
           puzzles->answer.refutation.length > 0;
}

static gboolean may_ask_again(const Study *study)
{
    return study->puzzles.stage == PUZZLES_REFUTED ||
           (is_asking(study) && study->puzzles.outcome == TRY_BEGUN);
}

static gboolean is_answered(const Study *study)
{
    return study->puzzles.stage == PUZZLES_SOLVED || study->puzzles.stage == PUZZLES_REVEALED;
}

static gboolean may_choose(const Study *study, Colour player)
{
    PuzzleStage stage = study->puzzles.stage;
    return (stage == PUZZLES_CHOOSING || stage == PUZZLES_FINISHED) &&
           puzzles_count(study->review, player) > 0;
}

static gboolean may_choose_black(const Study *study)
{
    return may_choose(study, COLOUR_BLACK);
}

static gboolean may_choose_white(const Study *study)
{
    return may_choose(study, COLOUR_WHITE);
}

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

static gboolean is_playing(const Study *study)
{
    return study->autoplay != 0;
}

static gboolean is_in_set_up(const Study *study)
{
    return study->set_up && !study->draft;
}

static gboolean has_review(const Study *study)
{
    return is_replaying(study) && coach_review(study);
}

static gboolean shows_board(const Study *study)
{
    return study_shown(study) != NULL;
}

static gboolean has_line(const Study *study)
{
    return shows_board(study) && !study->draft;
}

static gboolean has_proposal(const Study *study)
{
    return study->proposed != NULL;
}

static void step(Context *context, int actions)
{
    study_go(context->study, (int)context->study->cursor.ply + actions);
}

static void toggle_autoplay(Context *context, int unused)
{
    study_set_autoplay(context->study, !context->study->autoplay);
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

static void show_refutation(Context *context, int unused)
{
    coach_show_refutation(context->study);
}

static void ask_again(Context *context, int unused)
{
    coach_ask_again(context->study);
}

static void start_review(Context *context, int unused)
{
    Study *study = context->study;
    assistant_start_review(study->app->assistant, study->cursor.game, FALSE, context->error);
    study_changed(study);
}

static void cancel_review(Context *context, int unused)
{
    command_run(context->study->app, AUDIENCE_OWNER, &(Request){"cancel-review"}, NULL,
                context->error);
    study_changed(context->study);
}

static void seek_fault(Context *context, int direction)
{
    coach_seek(context->study, COLOUR_NONE, FAULT_ANY, direction);
}

static void show_better(Context *context, int unused)
{
    coach_show_better(context->study);
}

static void find_win(Context *context, int unused)
{
    coach_find_win(context->study);
}

static void start_puzzles(Context *context, int player)
{
    coach_start_puzzles(context->study,
                        player == COLOUR_NONE ? context->study->own : (Colour)player);
}

static void next_puzzle(Context *context, int unused)
{
    coach_next_puzzle(context->study);
}

static void stop_puzzles(Context *context, int unused)
{
    coach_stop_puzzles(context->study);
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

/* The line is noted now, since autoplay may move on while the view asks for a colour. */
static void propose_line(Context *context, int unused)
{
    Study *study = context->study;
    saved_game_free(study->proposed);
    study->proposed =
        study->draft ? saved_game_copy(study->draft) : replay_cursor_so_far(&study->cursor);
}

static void start_game(Context *context, int colour)
{
    Study *study = context->study;
    g_autofree char *spec = engines_chosen(study->app->settings);
    if (is_player(colour))
        assistant_play_on(study->app->assistant, study->proposed, colour, spec, context->error);
}

static void stop_autoplay(Context *context, int unused)
{
    study_set_autoplay(context->study, FALSE);
}

static void save_now(Context *context, int unused)
{
    study_flush(context->study);
}

static void leave_set_up(Context *context, int unused)
{
    study_leave_set_up(context->study);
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

static void seek_kind(Context *context, int player)
{
    if (is_player(player))
        coach_seek(context->study, player, number_at(context, 1), 1);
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

static void write_comment(Context *context, int unused)
{
    study_comment(context->study, text_at(context, 0));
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
    {{"first", N_("First Position")}, has_earlier, step, -SAVED_MAX_ACTIONS},
    {{"previous", N_("Previous Move")}, has_earlier, step, -1},
    {{"next", N_("Next Move")}, has_later, step, 1},
    {{"last", N_("Last Position")}, has_later, step, SAVED_MAX_ACTIONS},
    {{"autoplay", N_("Autoplay")}, has_moves, toggle_autoplay},
    {{"pause", N_("Pause")}, is_playing, stop_autoplay},
    {{"numbers", N_("Number the Stones")}, study_may_step, toggle_numbers},
    {{"back", N_("Leave This Line")}, is_off_game, leave_variation},
    {{"leave-set-up", N_("Leave This Line")}, is_in_set_up, leave_set_up},
    {{"next-variation", N_("Next variation")}, has_alternative, go_to_alternative, 1},
    {{"previous-variation", N_("Previous variation")}, has_alternative, go_to_alternative, -1},
    {{"keep", N_("Keep This Line")}, may_keep, edit_tree, EDIT_KEEP},
    {{"promote", N_("Promote This Variation")}, may_promote, edit_tree, EDIT_PROMOTE},
    {{"delete", N_("Delete from This Move On")}, may_delete, edit_tree, EDIT_DELETE},
    {{"undo", N_("Undo")}, may_undo, edit_tree, EDIT_UNDO},
    {{"comment", N_("Comment")}, is_replaying, stop_autoplay},
    {{"save"}, NULL, save_now},
    {{"facts", N_("About This Game")}, is_replaying},
    {{"play-on", N_("Play On…")}, may_play_on, propose_line},
    {{"find", N_("Find a Winning Line")}, may_find, find_win},
    {{"review", N_("Review the Game"), BUTTON_ACCENT}, may_review, start_review},
    {{"deepen", N_("Review More Deeply")}, may_deepen, start_review},
    {{"cancel-review", N_("Cancel")}, is_reviewing, cancel_review},
    {{"next-fault", N_("Next mistake")}, has_faults, seek_fault, 1},
    {{"previous-fault", N_("Previous mistake")}, has_faults, seek_fault, -1},
    {{"better", N_("Show the Better Line")}, has_better, show_better},
    {{"puzzles", N_("Try Again"), BUTTON_ACCENT}, has_faults, start_puzzles, COLOUR_NONE},
    {{"black-puzzles", N_("Black")}, may_choose_black, start_puzzles, COLOUR_BLACK},
    {{"white-puzzles", N_("White")}, may_choose_white, start_puzzles, COLOUR_WHITE},
    {{"reveal", N_("Show the Answer")}, is_asking, show_better},
    {{"refute", N_("Show Why")}, has_refutation, show_refutation},
    {{"ask-again", N_("Try Another Move"), BUTTON_ACCENT}, may_ask_again, ask_again},
    {{"skip", N_("Skip")}, is_asking, next_puzzle},
    {{"next-puzzle", N_("Next"), BUTTON_ACCENT}, is_answered, next_puzzle},
    {{"stop-puzzles", N_("Stop")}, is_in_puzzles, stop_puzzles},
    {{"edit", N_("Set Up a Position")}, is_replaying, open_editor},
    {{"set-up", N_("Set Up a Position")}, NULL, open_editor},
    {{"keep-draft", N_("Try Moves"), BUTTON_ACCENT}, is_editing, close_editor, TRUE},
    {{"keep-changed-draft", N_("Try Moves")}, has_work_in_editor, close_editor, TRUE},
    {{"drop-draft", N_("Cancel")}, may_cancel_editing, close_editor, FALSE},
    {{"draft-empty", N_("Empty Board")}, is_editing, draft_anew, FALSE},
    {{"draft-usual", N_("Usual Start")}, is_editing, draft_anew, TRUE},

    {{"go", .takes_arguments = TRUE}, study_may_step, go_to_ply},          /* PLY */
    {{"go-in-game", .takes_arguments = TRUE}, study_may_step, go_in_game}, /* PLY */
    {{"row", .takes_arguments = TRUE}, study_may_step, go_to_row},         /* INDEX, in the sheet */
    {{"seek", .takes_arguments = TRUE}, has_review, seek_kind},            /* COLOUR KIND */
    {{"play", .takes_arguments = TRUE}, has_line, play_token},             /* TOKEN */
    {{"point", .takes_arguments = TRUE}, shows_board, choose_point},       /* POINT */
    {{"write", .takes_arguments = TRUE}, is_replaying, write_comment},     /* TEXT */
    {{"start-game", .takes_arguments = TRUE}, has_proposal, start_game},   /* COLOUR */
    {{"draft-game", .takes_arguments = TRUE}, is_editing, draft_game},     /* GAME */
    {{"draft-size", .takes_arguments = TRUE}, is_editing, draft_size},     /* SIZE */
    {{"draft-stone", .takes_arguments = TRUE}, is_editing, draft_stone},   /* COLOUR */
    {{"draft-turn", .takes_arguments = TRUE}, is_editing, draft_turn},     /* COLOUR */
    {{"draft-captures", .takes_arguments = TRUE}, is_editing, draft_captures}, /* COLOUR PAIRS */
};

static const Row *find_row(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        if (g_str_equal(rows[i].action.name, name))
            return &rows[i];
    return NULL;
}

gsize study_action_count(void)
{
    return G_N_ELEMENTS(rows);
}

const StudyAction *study_action_at(gsize index)
{
    return &rows[index].action;
}

const StudyAction *study_action_find(const char *name)
{
    const Row *row = find_row(name);
    return row ? &row->action : NULL;
}

gboolean study_may(const Study *study, const char *name)
{
    const Row *row = find_row(name);
    return row && (!row->may || row->may(study));
}

gboolean study_do(Study *study, const Request *request, GError **error)
{
    const Row *row = find_row(request->name);
    GError *refusal = NULL;
    Context context = {study, request, &refusal};
    if (study_may(study, request->name) && row->run)
        row->run(&context, row->action.takes_arguments ? number_at(&context, 0) : row->number);
    if (refusal)
        g_propagate_error(error, refusal);
    return !refusal;
}
