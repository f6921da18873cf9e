#include "ui/study/narration.h"

#include "src/draw/marks.h"
#include "src/match/guide.h"
#include "src/review/words.h"
#include "ui/study/coach.h"
#include "ui/widget.h"

#include <glib/gi18n.h>

const char *colour_title(Colour colour)
{
    return colour == COLOUR_BLACK ? _("Black") : _("White");
}

static Colour actor_colour(const Position *position)
{
    return position_holder(position, position_actor(position));
}

Colour action_colour(const Position *before, Action action)
{
    return action_places_stone(action) ? before->turn : actor_colour(before);
}

/* A choice is called what its button is. */
char *action_title(const Position *before, Action action)
{
    if (action.kind == ACTION_PASS)
        return g_strdup(_("pass"));
    if (action.kind == ACTION_OFFER || action_places_stone(action)) {
        Token token = action_token(before, (Action){ACTION_POINT, action.point});
        /* Translators: in a list of moves, a point that is offered in a Renju opening. */
        return g_strdup_printf(action.kind == ACTION_OFFER ? _("offer %s") : "%s", token.text);
    }
    if (action.kind == ACTION_COUNT)
        return g_strdup_printf(ngettext("Offer %d Move", "Offer %d Moves", action.point),
                               action.point);
    g_autoptr(GArray) choices = guide_choices(before);
    for (guint i = 0; i < choices->len; i++)
        if (action_equal(g_array_index(choices, Choice, i).action, action))
            return g_strdup(g_array_index(choices, Choice, i).label);
    return g_strdup(action_token(before, action).text);
}

const char *fault_sign(const Judgement *fault)
{
    return fault->verdict != VERDICT_NONE ? verdict_sign(fault->verdict) : "×";
}

const char *fault_title(const Judgement *fault)
{
    return fault->verdict != VERDICT_NONE ? verdict_title(fault->verdict) : _("Missed win");
}

char *sign_markup(const char *sign)
{
    return g_markup_printf_escaped(
        "<span background='#%06x' foreground='white'><b>" AS_WRITTEN(" %s ") "</b></span>",
        marks_verdict_colour(sign), sign);
}

char *narrate_turn(const Position *position)
{
    const char *actor = colour_title(actor_colour(position));
    switch (position_phase(position)) {
    case PHASE_OVER:
        return g_strdup(_(position_finish_text(position)));
    case PHASE_CHOOSE:
        return g_strdup_printf(_("%s to choose"), actor);
    case PHASE_COUNT:
        return g_strdup(_("Say how many fifth moves Black must offer."));
    case PHASE_OFFER: {
        g_autofree char *place = g_strdup_printf(_("This is number %d of %d."),
                                                 position->offer_count + 1, position->offers_due);
        return g_strjoin(" ", _("Offer fifth moves for White to pick from."), place, NULL);
    }
    case PHASE_PICK:
        return g_strdup(_("Pick the offer that becomes Black’s fifth move."));
    default:
        return g_strdup_printf(_("%s to move"), colour_title(position->turn));
    }
}

static void line_add(GString *text, const char *line)
{
    if (line && *line)
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "", line);
}

static char *name_move(const SavedGame *line, guint ply, const Judgement *fault)
{
    if (ply == 0)
        return g_strdup(C_("position", "Start"));
    Position before = saved_game_position(line, ply - 1);
    Action action = saved_game_action(line, ply - 1);
    g_autofree char *title = action_title(&before, action);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%u. %s %s", ply, colour_title(action_colour(&before, action)), title);
    if (fault)
        g_string_append_printf(text, " " AS_WRITTEN("%s"), fault_sign(fault));
    return g_string_free(text, FALSE);
}

static const char *name_line(const Study *study)
{
    const Trail *trail = &study->trail;
    if (trail->ply > study->advice.from && trail->ply <= study->advice.to)
        return _("The computer’s line");
    if (trail->set_up)
        return _("Set up by hand");
    return trail_is_game(trail, trail->ply) ? NULL : _("Variation");
}

static Narration narrate_position(const Study *study)
{
    const Trail *trail = &study->trail;
    const Judgement *fault = coach_fault(study, trail->ply);
    const Outlook *outlook = coach_outlook(study, trail->ply);
    g_autofree char *turn = narrate_turn(&trail->position);
    g_autofree char *chance = outlook ? outlook_describe(outlook) : NULL;
    g_autofree char *comment =
        fault ? review_describe(study->review, trail->game, trail->ply - 1) : NULL;

    g_autoptr(GString) state = g_string_new(name_line(study));
    phrase_add(state, turn);
    phrase_add(state, chance);
    GString *text = g_string_new(comment);
    line_add(text, study->finder ? _("Searching…") : study->finding);
    line_add(text, state->str);
    return (Narration){name_move(trail_line(trail), trail->ply, fault), g_string_free(text, FALSE)};
}

static char *narrate_puzzle(const Study *study)
{
    const Puzzles *puzzles = &study->puzzles;
    const SavedGame *game = study->trail.game;
    const Judgement *fault = &study->review->judgements[puzzles->index];
    Position before = saved_game_position(game, puzzles->index);
    g_autofree char *attempt = puzzles->tried ? action_title(&before, puzzles->attempt) : NULL;
    g_autofree char *best = action_title(&before, fault->line[0]);
    g_autofree char *played = name_move(game, puzzles->index + 1, fault);
    switch (puzzles->stage) {
    case PUZZLES_JUDGING:
        return g_strdup_printf(_("Checking %s…"), attempt);
    case PUZZLES_REVEALED:
        return g_strdup_printf(_("The best move was %s."), best);
    case PUZZLES_SOLVED:
        if (action_equal(puzzles->attempt, fault->line[0]))
            return g_strdup_printf(_("Solved! %s is the best move."), best);
        return g_strdup_printf(_("Solved! %s is good. The computer prefers %s."), attempt, best);
    default:
        if (attempt)
            return g_strdup_printf(_("%s is not good enough. Try another move."), attempt);
        /* Translators: %s is a move such as "12. Black d3 ??". */
        return g_strdup_printf(fault->missed_win ? _("The game went %s\nFind the forced win.")
                                                 : _("The game went %s\nFind a better move."),
                               played);
    }
}

Narration narrate(const Study *study)
{
    const Puzzles *puzzles = &study->puzzles;
    switch (puzzles->stage) {
    case PUZZLES_OFF:
        return narrate_position(study);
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

void narration_clear(Narration *narration)
{
    g_free(narration->title);
    g_free(narration->detail);
}
