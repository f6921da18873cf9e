#include "src/view/study/move-card.h"

#include "engine/rules/numbering.h"
#include "src/ai/review/words.h"
#include "src/view/play/guide.h"
#include "src/view/shell/speech.h"
#include "src/view/study/coach.h"
#include "src/view/study/outline.h"
#include "src/view/study/study-private.h"
#include "src/view/study/words.h"

#include <glib/gi18n.h>

enum { QUOTED_ACTIONS = 6 };

typedef struct {
    char *title, *detail;
} Narration;

static void line_add(GString *text, const char *line)
{
    if (line && *line)
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "", line);
}

static char *name_turn(const Position *before, const Turn *turn)
{
    if (turn->length == 1)
        return action_title(before, turn->actions[0]);
    return actions_describe(before, turn->actions, turn->length);
}

/* `turn` begins with action number `index` of the line. */
static char *name_move(const SavedGame *line, guint index, const Turn *turn, const char *sign)
{
    Position before = saved_game_position(line, index);
    int last, number = line_move_number(line, index + 1, &last);
    g_autofree char *title = name_turn(&before, turn);
    GString *text = g_string_new(NULL);
    if (number)
        g_string_printf(text, "%d. ", number);
    g_string_append_printf(text, "%s %s", colour_title(action_colour(&before, turn->actions[0])),
                           title);
    if (sign)
        g_string_append_printf(text, " " AS_WRITTEN("%s"), sign);
    return g_string_free(text, FALSE);
}

/* The turn so far, where it has two stones. */
static char *name_last_move(const Study *study)
{
    const ReplayCursor *cursor = &study->cursor;
    if (cursor->ply == 0)
        return g_strdup(C_("position", "Start"));
    guint length = replay_cursor_earlier_stone(cursor) == POINT_NONE ? 1 : MAX_TURN_ACTIONS;
    Turn turn = turn_of_game(replay_cursor_line(cursor), cursor->ply - length);
    turn.length = MIN(turn.length, (int)length);
    const Judgement *fault = coach_fault(study, cursor->ply);
    return name_move(replay_cursor_line(cursor), cursor->ply - length, &turn,
                     fault ? fault_sign(fault) : notes_sign(replay_cursor_notes(cursor)));
}

static const char *name_line(const Study *study)
{
    const ReplayCursor *cursor = &study->cursor;
    if (cursor->ply > study->advice.from && cursor->ply <= study->advice.to)
        return _("The computer’s line");
    if (!replay_cursor_is_game(cursor, cursor->ply))
        return _("Variation");
    return study->set_up ? _("Set up by hand") : NULL;
}

static Narration narrate_position(Pool *pool, const Study *study)
{
    const ReplayCursor *cursor = &study->cursor;
    const Outlook *outlook = coach_outlook(study, cursor->ply);
    g_autofree char *turn = narrate_turn(&cursor->position);
    g_autofree char *chance = outlook ? outlook_describe(outlook) : NULL;
    g_autofree char *time = notes_time(replay_cursor_notes(cursor));
    g_autofree char *took = time ? g_strdup_printf(_("Took %s"), time) : NULL;
    g_autofree char *verdict =
        coach_judgement(study, cursor->ply)
            ? review_describe(study->review, cursor->game,
                              review_turn_start(study->review, cursor->ply - 1))
            : NULL;

    GString *text = g_string_new(study->unsaved);
    line_add(text, verdict);
    line_add(text, study->finder ? _("Searching…") : study->finding);
    line_add(text, pool_phrases(pool, name_line(study), took, turn, chance));
    return (Narration){name_last_move(study), g_string_free(text, FALSE)};
}

/* What a wrong try is worth, and how it is answered. */
static char *narrate_wrong_try(const Puzzles *puzzles, const Position *before, const char *attempt)
{
    const Judgement *answer = &puzzles->answer;
    g_autofree char *value = outlook_describe(&answer->played);
    g_autofree char *line = actions_describe(before, answer->refutation.actions,
                                             MIN(answer->refutation.length, QUOTED_ACTIONS));
    GString *text = g_string_new(NULL);
    /* Translators: a move, and its value, such as "Black 36%". */
    g_string_printf(text, _("%s is not good enough: %s."), attempt, value);
    if (*line) {
        g_autofree char *quoted =
            g_strconcat(line, answer->refutation.length > QUOTED_ACTIONS ? " …" : "", NULL);
        /* Translators: %s is a list of moves. */
        g_string_append_printf(g_string_append_c(text, '\n'), _("It is met by %s"), quoted);
    }
    return g_string_free(text, FALSE);
}

static char *narrate_question(const Study *study, const Position *before, const char *attempt)
{
    const Puzzles *puzzles = &study->puzzles;
    const Judgement *fault = &study->review->judgements[puzzles->index];
    if (puzzles->outcome == TRY_WRONG)
        return narrate_wrong_try(puzzles, before, attempt);
    if (puzzles->outcome == TRY_FAILED)
        return g_strdup_printf(_("The computer could not check %s. Try again."), attempt);
    if (puzzles->outcome == TRY_BEGUN)
        return g_strdup_printf(_("Place the stone that goes with %s."), attempt);
    Turn turn = turn_of_game(study->cursor.game, puzzles->index);
    g_autofree char *played =
        name_move(study->cursor.game, puzzles->index, &turn, fault_sign(fault));
    /* Translators: %s is a move such as "12. Black d3 ??". */
    return g_strdup_printf(fault->missed_win ? _("The game went %s\nFind the forced win.")
                                             : _("The game went %s\nFind a better move."),
                           played);
}

static char *narrate_puzzle(const Study *study)
{
    const Puzzles *puzzles = &study->puzzles;
    const Judgement *fault = &study->review->judgements[puzzles->index];
    Position before = saved_game_position(study->cursor.game, puzzles->index);
    Turn choice = turn_of_line(&before, fault->line.actions, fault->line.length);
    g_autofree char *attempt = name_turn(&before, &puzzles->attempt);
    g_autofree char *best = name_turn(&before, &choice);
    switch (puzzles->stage) {
    case PUZZLES_JUDGING:
        return g_strdup_printf(_("Checking %s…"), attempt);
    case PUZZLES_REVEALED:
        return g_strdup_printf(_("The best move was %s."), best);
    case PUZZLES_SOLVED:
        if (turn_equal(&puzzles->attempt, &choice))
            return g_strdup_printf(_("Solved! %s is the best move."), best);
        return g_strdup_printf(_("Solved! %s is good. The computer prefers %s."), attempt, best);
    default:
        return narrate_question(study, &before, attempt);
    }
}

static Narration narrate(Pool *pool, const Study *study)
{
    const Puzzles *puzzles = &study->puzzles;
    switch (puzzles->stage) {
    case PUZZLES_OFF:
        return narrate_position(pool, study);
    case PUZZLES_CHOOSING:
        return (Narration){
            g_strdup(puzzles->player == COLOUR_NONE ? _("Try Again") : _("You made no mistakes")),
            g_strdup(_("Whose mistakes do you want to try?"))};
    case PUZZLES_FINISHED:
        return (Narration){g_strdup_printf(ngettext("You solved %u of %u puzzle",
                                                    "You solved %u of %u puzzles", puzzles->count),
                                           puzzles->solved, puzzles->count),
                           g_strdup(_("Whose mistakes do you want to try?"))};
    default:
        return (Narration){g_strdup_printf(_("Puzzle %u of %u"), puzzles->number, puzzles->count),
                           narrate_puzzle(study)};
    }
}

static void add_choices(Pool *pool, MoveCardView *view, const Position *position)
{
    g_autoptr(GArray) choices = guide_choices(position);
    Button *buttons = pool_zeros(pool, Button, choices->len);
    for (guint i = 0; i < choices->len; i++) {
        const Choice *choice = &g_array_index(choices, Choice, i);
        buttons[i] =
            button_local(pool, choice->label, BUTTON_PLAIN,
                         (Request){"study.play", {action_token(position, choice->action).text}});
    }
    Phase phase = position_phase(position);
    view->choices = buttons;
    view->choice_count = choices->len;
    view->choices_are_numbers = phase == PHASE_COUNT;
    view->choice_is_due = choices->len > 0 && (phase == PHASE_CHOOSE || phase == PHASE_COUNT ||
                                               position_must_pass(position));
}

MoveCardView move_card_view(Pool *pool, const Study *study)
{
    const ReplayCursor *cursor = &study->cursor;
    PuzzleStage stage = study->puzzles.stage;
    Narration narration = narrate(pool, study);
    MoveCardView view = {
        .title = pool_take(pool, narration.title),
        .detail = pool_take(pool, narration.detail),
        .solved = stage == PUZZLES_SOLVED,
        .caution = study->unsaved || (stage != PUZZLES_OFF && study->puzzles.outcome >= TRY_WRONG),
        .aside = cursor->variation || stage != PUZZLES_OFF,
    };
    if (stage != PUZZLES_CHOOSING && stage != PUZZLES_FINISHED)
        add_choices(pool, &view, &cursor->position);
    if (stage != PUZZLES_OFF)
        return view;
    view.comment = pool_text(pool, notes_find(replay_cursor_notes(cursor), NOTE_COMMENT));
    if (cursor->ply > 0) {
        Position before = saved_game_position(replay_cursor_line(cursor), cursor->ply - 1);
        view.turnover = pool_take(pool, describe_turnover(&before, &cursor->position));
    }
    return view;
}

json_t *move_card_json(const MoveCardView *view)
{
    json_t *choices = json_array();
    for (guint i = 0; i < view->choice_count; i++)
        json_array_append_new(choices, button_json(&view->choices[i]));
    return json_pack("{ss ss sb sb sb so sb sb ss? ss?}", "title", view->title, "detail",
                     view->detail, "solved", view->solved, "caution", view->caution, "aside",
                     view->aside, "choices", choices, "choices_are_numbers",
                     view->choices_are_numbers, "choice_is_due", view->choice_is_due, "turnover",
                     view->turnover, "comment", view->comment);
}
