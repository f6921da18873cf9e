#include "src/view/study/study-view.h"

#include "src/view/library/summary.h"
#include "src/view/study/actions.h"
#include "src/view/study/sheet.h"
#include "src/view/study/study-private.h"

#include <glib/gi18n.h>

static StudyMode mode_of(const Study *study)
{
    if (study->draft)
        return STUDY_EDITING;
    if (study->puzzles.stage == PUZZLES_OFF)
        return STUDY_REPLAYING;
    return puzzles_hold_board(&study->puzzles) ? STUDY_SOLVING : STUDY_READING;
}

static void add_actions(Pool *pool, StudyView *view, const Study *study)
{
    Button *buttons = pool_zeros(pool, Button, study_action_count());
    for (gsize i = 0; i < study_action_count(); i++) {
        const StudyAction *action = study_action_at(i);
        if (!action->label)
            continue;
        Button *button = &buttons[view->action_count++];
        *button = button_local(pool, _(action->label), action->style,
                               (Request){pool_printf(pool, "study.%s", action->name)});
        button->enabled = study_may(study, action->name);
    }
    view->actions = buttons;
}

static StepsView steps_view(Pool *pool, const Study *study)
{
    const SavedGame *line = study_shown(study);
    guint ply = study->draft ? 0 : study->cursor.ply;
    int number, moves;
    line_move_number(line, ply, &number);
    line_move_number(line, line->length, &moves);
    return (StepsView){
        .ply = ply,
        .length = line->length,
        .place = pool_printf(pool, _("%u of %u"), (guint)number, (guint)moves),
        .movable = study_may_step(study),
        .playing = study->autoplay != 0,
        .numbered = study->numbered,
    };
}

static const PanelView *panel_view(Pool *pool, const Study *study)
{
    const ReplayCursor *cursor = &study->cursor;
    const SavedGame *game = cursor->game, *line = replay_cursor_line(cursor);
    const guint comment[] = {study->opened, cursor->edits, replay_cursor_node(cursor, cursor->ply),
                             study->puzzles.stage == PUZZLES_OFF};
    PanelView *view = pool_zeros(pool, PanelView, 1);
    *view = (PanelView){
        .result = study->set_up ? NULL : pool_take(pool, summary_result(game, COLOUR_NONE)),
        .about = facts_in_brief(pool, game),
        .can_find_wins = !game->game->counts_stones,
        .review = review_view(pool, study),
        .card = move_card_view(pool, study),
        .sheet_stamp = sheet_stamp(study),
        .comment_stamp = hash_of(comment, sizeof comment),
    };

    /* Names go by final colour, which a variation that swaps differently turns round. */
    gboolean turned = g_strcmp0(line->facts.names[0], game->facts.names[0]) != 0;
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        g_autofree char *name = summary_name(line, colour);
        view->names[colour] = facts_rate(pool, name, game, turned ? colour_other(colour) : colour);
    }
    return view;
}

const StudyView *study_view(Pool *pool, const Study *study)
{
    StudyView *view = pool_zeros(pool, StudyView, 1);
    view->mode = mode_of(study);
    add_actions(pool, view, study);
    if (!study_shown(study))
        return view;
    view->board = study_board(pool, study);
    view->steps = steps_view(pool, study);
    if (study->draft)
        view->editor = editor_view(pool, &view->board->position, study->stone);
    else
        view->panel = panel_view(pool, study);
    return view;
}

static json_t *steps_json(const StepsView *steps)
{
    return json_pack("{si si ss sb sb sb}", "ply", (int)steps->ply, "length", (int)steps->length,
                     "place", steps->place, "movable", steps->movable, "playing", steps->playing,
                     "numbered", steps->numbered);
}

static json_t *panel_json(const PanelView *panel)
{
    return json_pack("{ss? ss s[ss] sb so so ss ss}", "result", panel->result, "about",
                     panel->about, "names", panel->names[COLOUR_BLACK], panel->names[COLOUR_WHITE],
                     "can_find_wins", panel->can_find_wins, "review",
                     review_view_json(&panel->review), "card", move_card_json(&panel->card),
                     "sheet_stamp", hash_hex(&panel->sheet_stamp).text, "comment_stamp",
                     hash_hex(&panel->comment_stamp).text);
}

json_t *study_view_json(const StudyView *view)
{
    static const char *const modes[] = {"replaying", "editing", "solving", "reading"};
    json_t *actions = json_array();
    for (guint i = 0; i < view->action_count; i++)
        json_array_append_new(actions, button_json(&view->actions[i]));
    return json_pack("{ss so so? so? so? so?}", "mode", modes[view->mode], "actions", actions,
                     "board", view->board ? study_board_json(view->board) : NULL, "steps",
                     view->board ? steps_json(&view->steps) : NULL, "panel",
                     view->panel ? panel_json(view->panel) : NULL, "editor",
                     view->editor ? editor_json(view->editor) : NULL);
}

const FactsView *study_facts(Pool *pool, const Study *study)
{
    return facts_view(pool, study->cursor.game);
}

Exhibit study_exhibit(Pool *pool, const Study *study)
{
    if (!study_shown(study))
        return (Exhibit){NULL};
    const StudyBoard *board = study_board(pool, study);
    gboolean own_line =
        !study->draft && study->puzzles.stage == PUZZLES_OFF && !study_is_advised(study);
    return (Exhibit){
        .game = study->draft ? study->draft : study->cursor.game,
        .position = &board->position,
        .numbers = board->numbers,
        .line = own_line ? study->cursor.variation : NULL,
    };
}
