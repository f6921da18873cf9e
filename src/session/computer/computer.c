#include "src/session/computer/computer.h"

#include "src/session/computer/async-opponent.h"
#include "src/session/computer/conduct.h"
#include "src/session/computer/lessons.h"
#include "src/session/sessions-private.h"

enum { PAUSE_MS = 450 }; /* the least time between two moves that an eye can follow */

struct Computer {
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

Computer *computer_new(void)
{
    return g_new0(Computer, 1);
}

static void drop_question(Computer *computer)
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
    drop_question(computer);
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
static const char *spec_in(const Session *session, Colour *seat)
{
    if (session_is_watched(session) || session_is_shared(session))
        return NULL;
    *seat = session->local ? colour_other(session->party.seat) : session->party.seat;
    return session->local ? session->local->rival : session->sessions->computer->bot;
}

/* Returns whether there was an offer to answer. */
static gboolean answer_draw_offer(Session *session, Outlook outlook)
{
    if (match_offer_kind(session->match, colour_other(session->party.seat)) != OFFER_DRAW)
        return FALSE;
    bool takes = conduct_takes_draw(outlook, match_position(session->match));
    return session_do(session, takes ? DEED_DRAW : DEED_DECLINE, NULL);
}

static gboolean on_pause_over(gpointer data)
{
    Sessions *sessions = data;
    Computer *computer = sessions->computer;
    Session *session = sessions_playing(sessions);
    computer->pause = 0;
    if (!session || !session_is_at(session, &computer->asked))
        return G_SOURCE_REMOVE;

    if (!session->local && answer_draw_offer(session, computer->outlook) &&
        session_is_over(session))
        return G_SOURCE_REMOVE;

    const Position *position = match_position(session->match);
    Token token = action_token(position, computer->action);
    bool resigns = conduct_resigns(computer->outlook, opponent_level(computer->spec));
    if (session->local) {
        local_sign(session, position_actor(position), resigns ? ENTRY_RESIGN : ENTRY_MOVE,
                   resigns ? "" : token.text, NULL);
        session_publish(session);
    } else if (resigns) {
        session_do(session, DEED_RESIGN, NULL);
    } else if (!session_move(session, token.text, NULL)) {
        computer->asked = (Moment){0}; /* it may be allowed once the link is back */
    }
    return G_SOURCE_REMOVE;
}

static void on_answer(const SearchResult *result, const GError *error, gpointer data)
{
    Sessions *sessions = data;
    Computer *computer = sessions->computer;
    if (error) {
        computer->trouble = g_strdup(error->message);
        news_say(sessions, NULL, NEWS_ERROR, "%s", error->message);
        news_tell(sessions, NULL, NEWS_CHANGED);
        return;
    }
    computer->action = result->action;
    computer->outlook = conduct_outlook(result);
    computer->pause =
        g_timeout_add((guint)MAX(computer->due - time_now(), 0), on_pause_over, sessions);
}

static Allowance time_for_move(const Session *session, Colour seat)
{
    const Terms *terms = &match_header(session->match)->terms;
    if (!match_has_clocks(session->match))
        return conduct_allow_untimed();
    return conduct_allow(match_position(session->match),
                         (double)session_time_left(session, seat) / 1000,
                         (double)terms->increment / 1000);
}

static void ask(Sessions *sessions, const Session *session, Colour seat)
{
    Computer *computer = sessions->computer;
    const Match *match = session->match;
    Allowance time = time_for_move(session, seat);
    g_autofree Action *actions = match_actions(match);
    g_autoptr(GArray) lost =
        lessons_recall(sessions->store, match_position(match), opponent_level(computer->spec));
    MoveRequest request = {match_start(match), actions, match_ply(match)};
    request.search = (SearchRequest){
        .seconds = opponent_level(computer->spec) ? time.most : time.usual,
        .usual_seconds = time.usual,
        .threads = (int)g_get_num_processors(),
        .seed = (guint64)g_random_int() << 1 | 1,
        .avoid = (const Action *)lost->data,
        .avoid_count = (int)lost->len,
    };
    if (match_has_clocks(match))
        request.clock = (double)session_time_left(session, seat) / 1000;

    gboolean for_a_person =
        session->local || !sessions->handlers->is_bot(session_opponent(session), sessions->data);
    computer->due =
        time_now() + (for_a_person ? (Milliseconds)MIN(PAUSE_MS, time.usual * 1000) : 0);
    computer->asked = session_moment(session);
    async_opponent_ask(computer->opponent, &request);
}

/* What a person in the bot's seat would be asked. Returns whether it did anything. */
static gboolean mind_manners(Session *session, Outlook outlook)
{
    OfferKind offer = match_offer_kind(session->match, colour_other(session->party.seat));
    if (offer == OFFER_TAKEBACK)
        return session_do(session, DEED_TAKEBACK, NULL);
    /* On its own turn, it first thinks about the move that came with the offer. */
    if (position_actor(match_position(session->match)) != session->party.seat &&
        answer_draw_offer(session, outlook))
        return TRUE;
    if ((offer == OFFER_ADJOURNMENT || session_away_for(session) >= ABSENCE_MS) &&
        session_may(session, DEED_ADJOURN, NULL))
        return session_do(session, DEED_ADJOURN, NULL);
    return session_may(session, DEED_CLAIM, NULL) && session_do(session, DEED_CLAIM, NULL);
}

static gboolean on_attend(gpointer data)
{
    Sessions *sessions = data;
    Computer *computer = sessions->computer;
    Session *session = sessions_playing(sessions);
    Colour seat = COLOUR_NONE;
    const char *spec = session ? spec_in(session, &seat) : NULL;
    computer->attender = 0;

    if (g_strcmp0(spec, computer->spec) != 0)
        dismiss(computer);
    if (!spec || (!session->local && mind_manners(session, computer->outlook)) ||
        session_is_at(session, &computer->asked))
        return G_SOURCE_REMOVE;

    drop_question(computer);
    if (!computer->opponent) {
        computer->spec = g_strdup(spec);
        computer->opponent = async_opponent_new(spec, 0, on_answer, sessions);
    }
    if (position_actor(match_position(session->match)) == seat)
        ask(sessions, session, seat);
    return G_SOURCE_REMOVE;
}

static void learn(const Session *session)
{
    Colour seat = COLOUR_NONE;
    const char *spec = spec_in(session, &seat);
    Outcome outcome = match_outcome(session->match);
    if (spec && opponent_level(spec) &&
        (outcome.ending == ENDING_BOARD || outcome.ending == ENDING_RESIGNATION) &&
        outcome.winner == (Winner)colour_other(seat))
        lessons_learn(session->sessions->store, session->match, seat, opponent_level(spec));
}

void computer_hear(Sessions *sessions, const News *news)
{
    Computer *computer = sessions->computer;
    if (news->kind == NEWS_END)
        learn(news->session);
    if (!computer->attender)
        computer->attender = g_idle_add_full(G_PRIORITY_DEFAULT, on_attend, sessions, NULL);
}

void computer_take_our_seat(Sessions *sessions, int level)
{
    g_free(sessions->computer->bot);
    sessions->computer->bot = g_strdup_printf("level:%d", level);
}

const char *computer_trouble(const Sessions *sessions)
{
    const Session *session = sessions_playing(sessions);
    return session && session_is_at(session, &sessions->computer->asked)
               ? sessions->computer->trouble
               : NULL;
}

void computer_try_again(Sessions *sessions)
{
    drop_question(sessions->computer);
    news_tell(sessions, NULL, NEWS_CHANGED);
}
