#include "src/session/computer/computer.h"

#include "src/session/computer/async-opponent.h"
#include "src/session/computer/conduct.h"
#include "src/session/computer/lessons.h"
#include "src/session/local-game.h"

enum { PAUSE_MS = 450 }; /* the least time between two moves that an eye can follow */

struct Computer {
    Sessions *sessions;
    IsBot is_bot;
    gpointer data;
    char *bot; /* the spec that plays our seat, or NULL */
    guint attender;

    char *spec;
    AsyncOpponent *opponent;
    Moment asked; /* zeros while no move is wanted */
    Milliseconds due;
    Action action;
    guint pause;
    char *trouble;
    Outlook outlook;
};

Computer *computer_new(Sessions *sessions, int own_level, IsBot is_bot, gpointer data)
{
    Computer *computer = g_new(Computer, 1);
    *computer = (Computer){sessions, is_bot, data,
                           own_level ? g_strdup_printf("level:%d", own_level) : NULL};
    return computer;
}

static void drop_request(Computer *computer)
{
    if (computer->opponent)
        async_opponent_cancel(computer->opponent);
    g_clear_handle_id(&computer->pause, g_source_remove);
    g_clear_pointer(&computer->trouble, g_free);
    computer->asked = (Moment){0};
}

/* Gives back its memory, and ends an outside program. */
static void dismiss(Computer *computer)
{
    drop_request(computer);
    g_clear_pointer(&computer->opponent, async_opponent_free);
    g_clear_pointer(&computer->spec, g_free);
    computer->outlook = OUTLOOK_UNKNOWN;
}

void computer_free(Computer *computer)
{
    dismiss(computer);
    g_clear_handle_id(&computer->attender, g_source_remove);
    g_free(computer->bot);
    g_free(computer);
}

/* What plays in this session, or NULL; and in which seat. */
static const char *spec_in(const Computer *computer, const Session *session, Colour *seat)
{
    if (session_viewer(session) == COLOUR_NONE)
        return NULL;
    *seat = session_is_local(session) ? colour_other(session_seat(session)) : session_seat(session);
    return session_is_local(session) ? session_computer(session) : computer->bot;
}

/* Returns whether there was an offer to answer. */
static gboolean answer_draw_offer(Session *session, Outlook outlook)
{
    if (session_their_offer(session) != OFFER_DRAW)
        return FALSE;
    return conduct_takes_draw(outlook, match_position(session_match(session)))
               ? session_offer(session, OFFER_DRAW, NULL)
               : session_sign(session, ENTRY_DECLINE, NULL);
}

static gboolean on_pause_over(gpointer data)
{
    Computer *computer = data;
    Session *session = sessions_playing(computer->sessions);
    computer->pause = 0;
    if (!session || !session_is_at(session, &computer->asked))
        return G_SOURCE_REMOVE;

    if (answer_draw_offer(session, computer->outlook) && session_state(session) == SESSION_OVER)
        return G_SOURCE_REMOVE;

    const Position *position = match_position(session_match(session));
    Token token = action_token(position, computer->action);
    bool resigns = conduct_resigns(computer->outlook, opponent_level(computer->spec));
    if (session_is_local(session)) {
        local_game_sign_for_rival(session, resigns ? ENTRY_RESIGN : ENTRY_MOVE,
                                  resigns ? "" : token.text);
    } else if (resigns) {
        session_sign(session, ENTRY_RESIGN, NULL);
    } else if (!session_move(session, token.text, NULL)) {
        computer->asked = (Moment){0}; /* it may be allowed once the link is back */
    }
    return G_SOURCE_REMOVE;
}

static void on_answer(const SearchResult *result, const GError *error, gpointer data)
{
    Computer *computer = data;
    if (error) {
        computer->trouble = g_strdup(error->message);
        sessions_tell(computer->sessions, EVENT_ERROR, "%s", error->message);
        return;
    }
    computer->action = result->action;
    computer->outlook = conduct_outlook(result);
    computer->pause =
        g_timeout_add((guint)MAX(computer->due - time_now(), 0), on_pause_over, computer);
}

static Allowance time_for_move(const Session *session, Colour seat)
{
    const Terms *terms = &match_header(session_match(session))->terms;
    if (!match_has_clocks(session_match(session)))
        return conduct_allow_untimed();
    return conduct_allow(match_position(session_match(session)),
                         (double)session_time_left(session, seat) / 1000,
                         (double)terms->increment / 1000);
}

static void ask(Computer *computer, const Session *session, Colour seat)
{
    const Match *match = session_match(session);
    Allowance time = time_for_move(session, seat);
    g_autofree Action *actions = match_actions(match);
    g_autoptr(GArray) lost = lessons_recall(sessions_context(computer->sessions)->store,
                                            match_position(match), opponent_level(computer->spec));
    MoveRequest request = {match_start(match), actions, match_ply(match)};
    request.search = (SearchRequest){
        .seconds = opponent_level(computer->spec) ? time.most : time.usual,
        .usual_seconds = time.usual,
        .threads =
            sessions_context(computer->sessions)->guests_root ? 1 : (int)g_get_num_processors(),
        .seed = (guint64)g_random_int() << 1 | 1,
        .avoid = (const Action *)lost->data,
        .avoid_count = (int)lost->len,
    };
    if (match_has_clocks(match))
        request.clock = (double)session_time_left(session, seat) / 1000;

    gboolean for_a_person =
        session_is_local(session) || !computer->is_bot(session_opponent(session), computer->data);
    computer->due =
        time_now() + (for_a_person ? (Milliseconds)MIN(PAUSE_MS, time.usual * 1000) : 0);
    computer->asked = session_moment(session);
    async_opponent_ask(computer->opponent, &request);
}

/* What a person in the bot's seat would be asked. Returns whether it did anything. */
static gboolean answer_offers(Session *session, Outlook outlook)
{
    OfferKind offer = session_their_offer(session);
    if (offer == OFFER_TAKEBACK)
        return session_offer(session, OFFER_TAKEBACK, NULL);
    /* On its own turn, it first thinks about the move that came with the offer. */
    if (position_actor(match_position(session_match(session))) != session_seat(session) &&
        answer_draw_offer(session, outlook))
        return TRUE;
    if ((offer == OFFER_ADJOURNMENT || session_away_for(session) >= ABSENCE_MS) &&
        session_may_offer(session, OFFER_ADJOURNMENT, NULL))
        return session_offer(session, OFFER_ADJOURNMENT, NULL);
    return session_may_sign(session, ENTRY_CLAIM, NULL) && session_sign(session, ENTRY_CLAIM, NULL);
}

static gboolean on_attend(gpointer data)
{
    Computer *computer = data;
    Session *session = sessions_playing(computer->sessions);
    Colour seat = COLOUR_NONE;
    const char *spec = session ? spec_in(computer, session, &seat) : NULL;
    computer->attender = 0;

    if (g_strcmp0(spec, computer->spec) != 0)
        dismiss(computer);
    if (!spec || (!session_is_local(session) && answer_offers(session, computer->outlook)) ||
        session_is_at(session, &computer->asked))
        return G_SOURCE_REMOVE;

    drop_request(computer);
    if (!computer->opponent) {
        computer->spec = g_strdup(spec);
        computer->opponent = async_opponent_new(spec, 0, on_answer, computer);
        async_opponent_share_cores(computer->opponent,
                                   sessions_context(computer->sessions)->guests_root);
    }
    if (position_actor(match_position(session_match(session))) == seat)
        ask(computer, session, seat);
    return G_SOURCE_REMOVE;
}

void computer_learn(Computer *computer, const Session *session)
{
    Colour seat = COLOUR_NONE;
    const char *spec = spec_in(computer, session, &seat);
    Outcome outcome = match_outcome(session_match(session));
    if (spec && opponent_level(spec) &&
        (outcome.ending == ENDING_BOARD || outcome.ending == ENDING_RESIGNATION) &&
        outcome.winner == (Winner)colour_other(seat))
        lessons_learn(sessions_context(computer->sessions)->store, session_match(session), seat,
                      opponent_level(spec));
}

void computer_notice_change(Computer *computer)
{
    if (!computer->attender)
        computer->attender = g_idle_add_full(G_PRIORITY_DEFAULT, on_attend, computer, NULL);
}

const char *computer_trouble(const Computer *computer)
{
    const Session *session = sessions_playing(computer->sessions);
    return session && session_is_at(session, &computer->asked) ? computer->trouble : NULL;
}

void computer_try_again(Computer *computer)
{
    drop_request(computer);
    sessions_changed(computer->sessions, NULL);
}
