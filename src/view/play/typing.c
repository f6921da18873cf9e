#include "src/view/play/typing.h"

#include "engine/rules/numbering.h"
#include "src/app/app.h"
#include "src/app/games/computer.h"
#include "src/view/lines.h"
#include "src/view/play/board.h"
#include "src/view/play/guide.h"
#include "src/view/play/turn-card.h"

#include <glib/gi18n.h>

gboolean typing_shows_board(Pool *pool, const Event *event)
{
    if (event->session != games_session(pool_app(pool)->games))
        return FALSE;
    if (event->kind != EVENT_MOVE && event->kind != EVENT_UNDO)
        return event->kind == EVENT_START;
    const Match *match = session_match(event->session);
    return event->ply == match_ply(match) && !position_must_pass(match_position(match));
}

static const char *ways_to_act(Pool *pool, Phase phase)
{
    static const char *const pointing[PHASE_OVER + 1] = {
        [PHASE_MOVE] = N_("/move and a point"),
        [PHASE_OFFER] = N_("/move offer:POINT"),
        [PHASE_PICK] = N_("/move pick:POINT"),
        [PHASE_COUNT] = N_("/move count:NUMBER"),
    };
    guint count;
    const Button *choices = turn_choices(pool, &count);
    GString *ways = lines_new(pool);
    if (pointing[phase])
        g_string_append(ways, _(pointing[phase]));
    for (guint i = 0; phase != PHASE_COUNT && i < count; i++)
        if (choices[i].enabled)
            g_string_append_printf(ways, "%s/move %s (%s)", ways->len ? ", " : "",
                                   choices[i].request.arguments[0], choices[i].label);
    return ways->str;
}

const char *typing_prompt(Pool *pool)
{
    const Session *session = games_session(pool_app(pool)->games);
    if (!session || session_state(session) != SESSION_ACTIVE)
        return NULL;
    const Position *position = match_position(session_match(session));
    const char *actor = play_seat_label(pool, session, position_actor(position));
    const char *prompt =
        pool_take(pool, guide_prompt(session_match(session), session_viewer(session)));
    if (!session_is_my_turn(session))
        return prompt ? prompt : pool_printf(pool, _("%s is to move."), actor);

    const char *lead = _("Your turn:");
    if (prompt)
        lead = pool_printf(pool, "%s\n   %s", prompt, _("Type:"));
    else if (session_is_shared(session))
        lead = pool_printf(pool, _("%s is to move:"), actor);
    return pool_printf(pool, "%s %s.", lead, ways_to_act(pool, position_phase(position)));
}

static const char *if_possible(Pool *pool, const char *command, const char *argument,
                               const char *advice)
{
    return command_may(pool_app(pool), pool_viewer(pool), &(Request){command, {argument}}, NULL)
               ? advice
               : NULL;
}

static const char *after_the_end(Pool *pool, const Session *session)
{
    if (session_is_paired(session))
        return _("Type /tournament standings to see how it stands.");
    if (session != games_session(pool_app(pool)->games))
        return NULL;
    return if_possible(pool, "rematch", NULL,
                       session_is_local(session) ? _("Type /rematch to play again, or /close.")
                                                 : _("Type /rematch to play again."));
}

const char *typing_advice(Pool *pool, const Event *event)
{
    switch (event->kind) {
    case EVENT_CHALLENGE:
    case EVENT_OFFER:
        return if_possible(pool, "accept", pool_player(pool, event->key),
                           _("Type /accept or /decline."));
    case EVENT_CLAIMABLE:
        return if_possible(pool, "claim", NULL, _("Type /claim."));
    case EVENT_END:
        return after_the_end(pool, event->session);
    case EVENT_DECLINED:
        return g_str_equal(event->word, "missed")
                   ? if_possible(pool, "challenge", pool_player(pool, event->key),
                                 _("Challenge back with /challenge."))
                   : NULL;
    case EVENT_ERROR:
        return games_computer_trouble(pool_app(pool)->games) ? _("Type /retry to ask it again.")
                                                             : NULL;
    default:
        return NULL;
    }
}

const char *typing_winning_line(Pool *pool)
{
    const PlayBoard *board = play_board(pool);
    if (!board || !board->winning_line)
        return NULL;
    const Action *line = board->winning_line->line;
    GString *text = g_string_append(lines_new(pool), _("The winning line:"));
    Position next = board->position;
    for (int i = 0, last = 0; i < board->winning_line->line_length; i++) {
        int before = last;
        if (move_number(&last, &next, line[i]) > before)
            g_string_append_printf(text, " %d.", last);
        g_string_append_printf(text, " %s", action_token(&board->position, line[i]).text);
        position_apply(&next, line[i]);
    }
    return text->str;
}
