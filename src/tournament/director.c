#include "src/tournament/director.h"

#include "src/tournament/pairing.h"

enum {
    ROUND_COUNTDOWN_SECONDS = 10,
    PROMPT_COUNTDOWN_SECONDS = 5, /* in an arena, and when the organiser has just said so */
    PATIENCE_MS = 20000,          /* for a link to come back, or a signature to arrive */
};

#define NO_BOUT G_MAXUINT

void director_init(Director *director, Milliseconds now)
{
    *director = (Director){0};
    for (int player = 0; player < MAX_ENTRANTS; player++)
        director->players[player] = (Attendance){.bout = NO_BOUT, .here_at = now};
}

/* What was known of an earlier game says nothing of this one. */
static Attendance *attend(Director *director, const Bout *bout, Colour seat, Milliseconds now)
{
    Attendance *one = &director->players[bout->pair.players[seat]];
    if (one->bout != bout->number)
        *one =
            (Attendance){one->here,       one->free,         bout->number, .here_at = one->here_at,
                         .shown_at = now, .troubled_at = now};
    return one;
}

void director_hear(Director *director, const Tournament *tournament, int player, guint number,
                   Doing doing, gboolean reaches, Milliseconds now)
{
    const Bout *bout = tournament_latest_bout(tournament, player);
    if (!bout || bout->number != number || bout->basis != BASIS_PENDING)
        return;
    Attendance *one = attend(director, bout, bout_seat_of(bout, player), now);
    one->doing = doing;
    one->reaches = reaches;
    one->began |= doing >= DOING_PLAYING;
}

/* One who is cut off from the organiser alone still plays. */
static gboolean shows(const Attendance *one, const Attendance *other)
{
    return (one->here && one->doing >= DOING_READY) ||
           (other->here && other->doing == DOING_PLAYING && other->reaches);
}

static Trouble find_trouble(const Attendance *black, const Attendance *white)
{
    if (!shows(black, white) && !shows(white, black))
        return black->began || white->began ? TROUBLE_STALLED : TROUBLE_NONE;
    if (!black->here || !white->here || MIN(black->doing, white->doing) < DOING_READY)
        return TROUBLE_NONE;
    if (!black->reaches && !white->reaches)
        return TROUBLE_UNREACHABLE;
    if (black->doing == DOING_ENDED || white->doing == DOING_ENDED)
        return TROUBLE_UNCONFIRMED;
    return black->began || white->began ? TROUBLE_NONE : TROUBLE_STALLED;
}

/* Two who have begun and are both out of sight may be playing on, so no time counts against them.
 */
static void observe(Director *director, const Bout *bout, gboolean counts, Milliseconds now)
{
    Attendance *black = attend(director, bout, COLOUR_BLACK, now);
    Attendance *white = attend(director, bout, COLOUR_WHITE, now);
    gboolean unseen =
        (black->began || white->began) && !shows(black, white) && !shows(white, black);
    if (!counts || unseen || shows(black, white))
        black->shown_at = now;
    if (!counts || unseen || shows(white, black))
        white->shown_at = now;
    Trouble trouble = counts ? find_trouble(black, white) : TROUBLE_NONE;
    if (trouble != black->trouble)
        black->troubled_at = now;
    black->trouble = trouble;
}

Trouble director_trouble(const Director *director, const Bout *bout, Milliseconds now)
{
    const Attendance *black = &director->players[bout->pair.players[COLOUR_BLACK]];
    Milliseconds wait = black->trouble == TROUBLE_STALLED ? NO_SHOW_MS : PATIENCE_MS;
    return bout->basis == BASIS_PENDING && black->bout == bout->number &&
                   now - black->troubled_at >= wait
               ? black->trouble
               : TROUBLE_NONE;
}

static gboolean decide_forfeit(const Director *director, const Tournament *tournament,
                               const Bout *bout, Milliseconds now, Minute *minute)
{
    const Attendance *both[] = {&director->players[bout->pair.players[COLOUR_BLACK]],
                                &director->players[bout->pair.players[COLOUR_WHITE]]};
    gboolean began = both[COLOUR_BLACK]->began || both[COLOUR_WHITE]->began, out[2];
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        EntrantStatus status = tournament_entrant(tournament, bout->pair.players[seat])->status;
        out[seat] = status == ENTRANT_REMOVED || (status != ENTRANT_IN && !began) ||
                    now - both[seat]->shown_at >= NO_SHOW_MS;
    }
    Colour winner = out[COLOUR_BLACK] ? COLOUR_WHITE : COLOUR_BLACK;
    *minute = (Minute){MINUTE_FORFEIT, .bout = bout->number,
                       .winner = out[winner] ? WINNER_NONE : (Winner)winner};
    return out[winner] ||
           (out[colour_other(winner)] && shows(both[winner], both[colour_other(winner)]));
}

/* Otherwise every round would wait for them. */
static gboolean decide_absence(const Director *director, const Tournament *tournament,
                               Milliseconds now, Minute *minute)
{
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        if (tournament_entrant(tournament, player)->status == ENTRANT_IN &&
            now - director->players[player].here_at >= NO_SHOW_MS) {
            *minute = (Minute){MINUTE_LEAVE, .player = player, .status = ENTRANT_ABSENT};
            return TRUE;
        }
    }
    return FALSE;
}

static void fill_round(const Tournament *tournament, const GArray *pairs, int countdown,
                       Minute *minute)
{
    *minute = (Minute){MINUTE_ROUND, .pair_count = pairs->len};
    for (guint i = 0; i < pairs->len; i++) {
        minute->pairs[i] = g_array_index(pairs, Pair, i);
        const int *players = minute->pairs[i].players;
        if (players[COLOUR_WHITE] != NOBODY &&
            (!tournament_entrant(tournament, players[COLOUR_BLACK])->bot ||
             !tournament_entrant(tournament, players[COLOUR_WHITE])->bot))
            minute->countdown = countdown;
    }
}

static gboolean decide_arena(const Director *director, const Ledger *ledger, gint64 date,
                             Minute *minute)
{
    const Tournament *tournament = &ledger->tournament;
    *minute = (Minute){MINUTE_CLOSE};
    if (tournament_seconds_left(tournament, date) == 0 || ledger_is_nearly_full(ledger))
        return tournament_count_pending(tournament) == 0;

    gboolean free[MAX_ENTRANTS];
    for (int player = 0; player < MAX_ENTRANTS; player++)
        free[player] = director->players[player].here && director->players[player].free;
    g_autoptr(GArray) pairs = pairing_make(tournament, free);
    fill_round(tournament, pairs, PROMPT_COUNTDOWN_SECONDS, minute);
    return pairs->len > 0;
}

static gboolean decide_round(Director *director, const Ledger *ledger, Milliseconds now,
                             Minute *minute)
{
    const Tournament *tournament = &ledger->tournament;
    gboolean due =
        !tournament->charter.manual || tournament->round == 0 || director->round_is_wanted;
    *minute = (Minute){MINUTE_CLOSE};
    if (tournament_count_pending(tournament) > 0)
        return FALSE;
    if ((tournament->rounds && tournament->round >= tournament->rounds) ||
        ledger_is_nearly_full(ledger) || (due && decide_absence(director, tournament, now, minute)))
        return TRUE;
    if (tournament_count_in(tournament) < 2)
        return FALSE;

    g_autoptr(GArray) pairs = pairing_make(tournament, NULL);
    if (pairs->len == 0)
        return TRUE;
    director->round_is_wanted = FALSE;
    fill_round(tournament, pairs,
               tournament->charter.manual ? PROMPT_COUNTDOWN_SECONDS : ROUND_COUNTDOWN_SECONDS,
               minute);
    return due;
}

/* If no other player is here, it is more likely the organiser who is cut off. */
static gboolean take_roll(Director *director, const Tournament *tournament, Milliseconds now)
{
    int self = tournament_find(tournament, &tournament->organiser);
    gboolean company = FALSE;
    for (int player = 0; player < (int)tournament->entrants->len; player++)
        company |= player != self && director->players[player].here;
    gboolean counts = company && tournament->state == TOURNAMENT_RUNNING && !tournament->paused;
    for (int player = 0; player < MAX_ENTRANTS; player++) {
        Attendance *one = &director->players[player];
        if (one->here || !counts || player >= (int)tournament->entrants->len)
            one->here_at = now;
        if (!one->here)
            one->doing = DOING_UNKNOWN;
    }
    return counts;
}

gboolean director_decide(Director *director, const Ledger *ledger, Milliseconds now, gint64 date,
                         Minute *minute)
{
    const Tournament *tournament = &ledger->tournament;
    gboolean counts = take_roll(director, tournament, now);
    if (tournament->state != TOURNAMENT_RUNNING)
        return FALSE;
    for (guint i = 0; i < tournament->bouts->len; i++) {
        const Bout *bout = tournament_bout(tournament, i);
        if (bout->basis != BASIS_PENDING)
            continue;
        observe(director, bout, counts, now);
        if (decide_forfeit(director, tournament, bout, now, minute))
            return TRUE;
    }
    if (tournament->paused)
        return FALSE;
    return tournament->charter.format == FORMAT_ARENA ? decide_arena(director, ledger, date, minute)
                                                      : decide_round(director, ledger, now, minute);
}

/* Without the other's signature, a player could have changed their own last move. So such a record
 * counts only against its sender, or to bear out what has been decided already. */
gboolean director_accepts(const Bout *bout, const Match *match, Colour sender)
{
    Outcome outcome = match_outcome(match);
    if (bout->final || outcome.winner == WINNER_NONE)
        return FALSE;
    return outcome.standing == STANDING_FINAL ||
           (!bout->game && (outcome.winner == (Winner)colour_other(sender) ||
                            (bout->basis != BASIS_PENDING && outcome.winner == bout->winner)));
}
