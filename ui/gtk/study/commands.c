#include "ui/gtk/study/commands.h"

#include "ui/gtk/study/coach.h"
#include "ui/gtk/study/command-button.h"
#include "ui/gtk/study/facts.h"
#include "ui/gtk/study/play-on.h"

typedef struct {
    Study *study;
    GtkWidget *widget;
    UpdateFunc write_comment;
} Context;

typedef struct {
    const char *name;
    gboolean (*applies)(const Study *study);
    void (*run)(Context *context, int argument);
    int argument;
    guint keys[3];
} Command;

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

static void write_comment(Context *context, int unused)
{
    study_set_autoplay(context->study, FALSE);
    context->write_comment(context->widget);
}

static void show_facts(Context *context, int unused)
{
    facts_open(command_find_button(context->widget, "facts"), context->study->cursor.game);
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
    g_autoptr(GError) error = NULL;
    assistant_start_review(context->study->app->assistant, context->study->cursor.game, &error);
    widget_report(context->widget, error);
    study_changed(context->study);
}

static void cancel_review(Context *context, int unused)
{
    assistant_cancel_review(context->study->app->assistant);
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
    study_draft(context->study, &context->study->cursor.position);
}

static void close_editor(Context *context, int keep)
{
    study_close_editor(context->study, keep);
}

static void ask_to_play_on(Context *context, int unused)
{
    const Study *study = context->study;
    g_autoptr(SavedGame) line =
        study->draft ? saved_game_copy(study->draft) : replay_cursor_so_far(&study->cursor);
    play_on_open(command_find_button(context->widget, "play-on"), study->app, line);
}

static const Command commands[] = {
    {"first", has_earlier, step, -SAVED_MAX_ACTIONS, {GDK_KEY_Home, GDK_KEY_KP_Home}},
    {"previous", has_earlier, step, -1, {GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_comma}},
    {"next", has_later, step, 1, {GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_period}},
    {"last", has_later, step, SAVED_MAX_ACTIONS, {GDK_KEY_End, GDK_KEY_KP_End}},
    {"autoplay", has_moves, toggle_autoplay, .keys = {GDK_KEY_a}},
    {"numbers", study_may_step, toggle_numbers, .keys = {GDK_KEY_n}},
    {"back", is_off_game, leave_variation, .keys = {GDK_KEY_Escape}},
    {"next-variation", has_alternative, go_to_alternative, 1, {GDK_KEY_v}},
    {"previous-variation", has_alternative, go_to_alternative, -1, {GDK_KEY_V}},
    {"keep", may_keep, edit_tree, EDIT_KEEP, {GDK_KEY_k}},
    {"promote", may_promote, edit_tree, EDIT_PROMOTE, {GDK_KEY_u}},
    {"delete", may_delete, edit_tree, EDIT_DELETE, {GDK_KEY_Delete, GDK_KEY_KP_Delete}},
    {"undo", may_undo, edit_tree, EDIT_UNDO, {GDK_KEY_z}},
    {"comment", is_replaying, write_comment, .keys = {GDK_KEY_c}},
    {"facts", is_replaying, show_facts, .keys = {GDK_KEY_i}},
    {"play-on", may_play_on, ask_to_play_on, .keys = {GDK_KEY_p}},
    {"find", may_find, find_win, .keys = {GDK_KEY_w}},
    {"review", may_review, start_review, .keys = {GDK_KEY_r}},
    {"deepen", may_deepen, start_review, .keys = {GDK_KEY_r}},
    {"next-fault", has_faults, seek_fault, 1, {GDK_KEY_m}},
    {"previous-fault", has_faults, seek_fault, -1, {GDK_KEY_M}},
    {"better", has_better, show_better, .keys = {GDK_KEY_b}},
    {"puzzles", has_faults, start_puzzles, COLOUR_NONE, {GDK_KEY_t}},
    {"black-puzzles", may_choose_black, start_puzzles, COLOUR_BLACK},
    {"white-puzzles", may_choose_white, start_puzzles, COLOUR_WHITE},
    {"reveal", is_asking, show_better, .keys = {GDK_KEY_b}},
    {"refute", has_refutation, show_refutation, .keys = {GDK_KEY_y}},
    {"ask-again", may_ask_again, ask_again, .keys = {GDK_KEY_Escape}},
    {"skip", is_asking, next_puzzle, .keys = {GDK_KEY_t}},
    {"next-puzzle", is_answered, next_puzzle, .keys = {GDK_KEY_t}},
    {"stop-puzzles", is_in_puzzles, stop_puzzles, .keys = {GDK_KEY_Escape}},
    {"edit", is_replaying, open_editor, .keys = {GDK_KEY_e}},
    {"keep-draft", is_editing, close_editor, TRUE, {GDK_KEY_e}},
    {"escape-with-draft", has_work_in_editor, close_editor, TRUE, {GDK_KEY_Escape}},
    {"escape-editor", may_cancel_editing, close_editor, FALSE, {GDK_KEY_Escape}},
    {"drop-draft", may_cancel_editing, close_editor, FALSE},
    {"cancel-review", is_reviewing, cancel_review, .keys = {GDK_KEY_Escape}},
};

static const Command *command_find(const char *name)
{
    const Command *command = commands;
    while (!g_str_equal(command->name, name))
        command++;
    return command;
}

static void on_activate(GAction *action, GVariant *unused, Context *context)
{
    const Command *command = command_find(g_action_get_name(action));
    command->run(context, command->argument);
}

GActionGroup *commands_install(GtkWidget *widget, Study *study, UpdateFunc comment)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    Context *context = g_new(Context, 1);
    *context = (Context){study, widget, comment};
    g_object_set_data_full(G_OBJECT(group), "parlour-context", context, g_free);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSimpleAction) action =
            commands[i].run == toggle_numbers
                ? g_simple_action_new_stateful(commands[i].name, NULL, g_variant_new_boolean(FALSE))
                : g_simple_action_new(commands[i].name, NULL);
        g_signal_connect(action, "activate", G_CALLBACK(on_activate), context);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    }
    gtk_widget_insert_action_group(widget, COMMAND_GROUP, G_ACTION_GROUP(group));
    return G_ACTION_GROUP(group);
}

void commands_update(GActionGroup *group, const Study *study)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        GSimpleAction *action =
            G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(group), commands[i].name));
        g_simple_action_set_enabled(action, commands[i].applies(study));
        if (commands[i].run == toggle_numbers)
            g_simple_action_set_state(action, g_variant_new_boolean(study->numbered));
    }
}

gboolean commands_take_key(GActionGroup *group, guint key)
{
    for (gsize i = 0; key && i < G_N_ELEMENTS(commands); i++) {
        const Command *command = &commands[i];
        if ((key == command->keys[0] || key == command->keys[1] || key == command->keys[2]) &&
            g_action_group_get_action_enabled(group, command->name)) {
            g_action_group_activate_action(group, command->name, NULL);
            return TRUE;
        }
    }
    return FALSE;
}

guint command_key(const char *name)
{
    return command_find(name)->keys[0];
}
