#include "src/tournament/pairing/pairing-private.h"
#include "src/tournament/standings.h"

#include <stdlib.h>

enum { FEWEST_USUAL_ROUNDS = 3, SMALL_FIELD = 24 };

static void draw_lots(History *history, const Tournament *tournament)
{
    Hash tickets[MAX_ENTRANTS];
    for (int player = 0; player < history->count; player++) {
        struct {
            Hash id;
            Key key;
        } both = {tournament->id, tournament_entrant(tournament, player)->key};
        tickets[player] = hash_of(&both, sizeof both);
    }
    for (int a = 0; a < history->count; a++)
        for (int b = 0; b < a; b++)
            history->forms[memcmp(&tickets[a], &tickets[b], sizeof(Hash)) < 0 ? b : a].lot++;
}

static int by_lot(const void *a, const void *b)
{
    return (*(Form *const *)a)->lot - (*(Form *const *)b)->lot;
}

static int by_score(const void *a, const void *b)
{
    int lead = (*(Form *const *)b)->score - (*(Form *const *)a)->score;
    return lead ? lead : by_lot(a, b);
}

static int by_priority(const void *a, const void *b)
{
    int lead = (*(Form *const *)b)->priority - (*(Form *const *)a)->priority;
    return lead ? lead : by_lot(a, b);
}

static void sort_pool(Candidates *pool, int (*compare)(const void *, const void *))
{
    qsort(pool->forms, (gsize)pool->count, sizeof *pool->forms, compare);
}

static Candidates pool_of(History *history)
{
    Candidates pool = {0};
    for (Form *form = history->forms; form < history->forms + history->count; form++)
        if (form->in && !form->pending && form->at_hand)
            pool.forms[pool.count++] = form;
    sort_pool(&pool, by_score);
    return pool;
}

static void add_pair(GArray *pairs, int black, int white)
{
    Pair pair = {{black, white}};
    g_array_append_val(pairs, pair);
}

static void add_byes(GArray *pairs, const Candidates *out)
{
    for (int i = 0; i < out->count && pairs->len > 0; i++)
        add_pair(pairs, out->forms[i]->player, NOBODY);
}

static gboolean have_not_met(const History *history, const Form *a, const Form *b)
{
    return !history->met[a->player][b->player];
}

/* Swiss */

static gboolean suit_each_other(const History *history, const Form *a, const Form *b)
{
    return have_not_met(history, a, b) && !colours_clash(a, b);
}

static void count_meeting(History *history, Pair pair, int step)
{
    history->met[pair.players[0]][pair.players[1]] += step;
    history->met[pair.players[1]][pair.players[0]] += step;
}

static gboolean leaves_a_round(History *history, const GArray *pairs)
{
    for (guint i = 0; i < pairs->len; i++)
        count_meeting(history, g_array_index(pairs, Pair, i), 1);
    Candidates pool = pool_of(history), out = {0};
    pool_leave_out(&pool, history, have_not_met, &out);
    for (guint i = 0; i < pairs->len; i++)
        count_meeting(history, g_array_index(pairs, Pair, i), -1);
    return out.count <= 1;
}

/* Six players can be left, after three rounds, as two threes with nobody else to play. Breaking up
 * one board, the lowest that will do, usually avoids that. */
static void avoid_dead_end(History *history, const Candidates *pool, MayMeet may_meet,
                           GArray *pairs)
{
    if (leaves_a_round(history, pairs))
        return;
    for (guint board = pairs->len; board-- > 0;) {
        g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(Pair));
        count_meeting(history, g_array_index(pairs, Pair, board), 1);
        gboolean done = pool_pair(pool, history, may_meet, others);
        count_meeting(history, g_array_index(pairs, Pair, board), -1);
        if (done && leaves_a_round(history, others)) {
            memcpy(pairs->data, others->data, pairs->len * sizeof(Pair));
            return;
        }
    }
}

static void pair_swiss(const Tournament *tournament, History *history, Candidates *pool,
                       GArray *pairs)
{
    if (tournament->rounds && tournament->round >= tournament->rounds)
        return;
    g_autoptr(GArray) standings = standings_of(tournament);
    for (guint i = 0; i < standings->len; i++) {
        const Place *place = &g_array_index(standings, Place, i);
        Form *form = &history->forms[place->player];
        form->priority = form->byes * MAX_ENTRANTS - place->rank;
    }

    Candidates out = {0};
    pool_leave_out(pool, history, have_not_met, &out);
    if (out.count > 1)
        return;
    gboolean colours_hold = pool_pair(pool, history, suit_each_other, pairs);
    if (!colours_hold)
        pool_pair(pool, history, have_not_met, pairs);
    if (pool->count <= SMALL_FIELD && tournament->round + 1 < tournament->rounds)
        avoid_dead_end(history, pool, colours_hold ? suit_each_other : have_not_met, pairs);
    add_byes(pairs, &out);
}

/* Round robin */

typedef struct {
    int size;                /* even */
    int seats[MAX_ENTRANTS]; /* by player; NOBODY for one who came late */
} Berger;

/* The table holds those of the first round, so that one who left before it adds no round. */
static Berger berger_of(const Tournament *tournament, const History *history)
{
    gboolean founder[MAX_ENTRANTS] = {0};
    for (int player = 0; player < history->count; player++)
        founder[player] = tournament->round == 0 && history->forms[player].in;
    for (guint i = 0; i < tournament->games->len && tournament_game(tournament, i)->round == 1; i++)
        for (int seat = 0; seat < 2; seat++)
            if (tournament_game(tournament, i)->pair.players[seat] != NOBODY)
                founder[tournament_game(tournament, i)->pair.players[seat]] = TRUE;

    Berger table = {0};
    for (int a = 0; a < history->count; a++) {
        table.size += founder[a];
        table.seats[a] = founder[a] ? 0 : NOBODY;
        for (int b = 0; founder[a] && b < history->count; b++)
            table.seats[a] += founder[b] && history->forms[b].lot < history->forms[a].lot;
    }
    table.size += table.size % 2;
    return table;
}

/* From 0; -1 if the table has no game for the two. */
static int berger_round(const Berger *table, const Form *a, const Form *b)
{
    int low = MIN(table->seats[a->player], table->seats[b->player]);
    int high = MAX(table->seats[a->player], table->seats[b->player]), last = table->size - 1;
    return low == NOBODY ? -1 : (low + (high == last ? low : high)) % last;
}

static void add_berger_pair(GArray *pairs, const Berger *table, const Form *low, const Form *high)
{
    int a = table->seats[low->player], b = table->seats[high->player];
    if (b == table->size - 1 ? a < table->size / 2 : (a + b) % 2 == 1)
        add_pair(pairs, low->player, high->player);
    else
        add_pair(pairs, high->player, low->player);
}

/* Moves this round's games from the pool, which is in the order of the draw, to `pairs`. */
static void follow_berger(const Berger *table, int round, const History *history, Candidates *pool,
                          GArray *pairs)
{
    gboolean seated[MAX_ENTRANTS] = {0};
    int kept = 0;
    for (int i = 0; i < pool->count; i++) {
        for (int j = i + 1; j < pool->count; j++)
            if (berger_round(table, pool->forms[i], pool->forms[j]) == round &&
                have_not_met(history, pool->forms[i], pool->forms[j])) {
                add_berger_pair(pairs, table, pool->forms[i], pool->forms[j]);
                seated[i] = seated[j] = TRUE;
            }
        if (!seated[i])
            pool->forms[kept++] = pool->forms[i];
    }
    pool->count = kept;
}

/* The table serves while it has every game that remains. Beyond it, those with the most games
 * left go first, since they decide how many rounds there will be. */
static void pair_round_robin(const Tournament *tournament, History *history, Candidates *pool,
                             GArray *pairs)
{
    Berger table = berger_of(tournament, history);
    gboolean on_schedule = TRUE;
    for (int i = 0; i < pool->count; i++) {
        Form *a = pool->forms[i];
        a->score = 0; /* it has no say in who meets when */
        for (int j = 0; j < pool->count; j++)
            if (i != j && have_not_met(history, a, pool->forms[j])) {
                a->priority++;
                on_schedule &= berger_round(&table, a, pool->forms[j]) >= tournament->round;
            }
    }
    sort_pool(pool, on_schedule ? by_lot : by_priority);
    if (on_schedule)
        follow_berger(&table, tournament->round, history, pool, pairs);

    Candidates out = {0};
    pool_leave_out(pool, history, have_not_met, &out);
    pool_pair(pool, history, have_not_met, pairs);
    add_byes(pairs, &out);
}

/* Arena */

static gboolean are_anyone(const History *history, const Form *a, const Form *b)
{
    return TRUE;
}

static gboolean have_not_just_met(const History *history, const Form *a, const Form *b)
{
    return a->last_opponent != b->player && b->last_opponent != a->player;
}

static void pair_arena(const Tournament *tournament, History *history, Candidates *pool,
                       GArray *pairs)
{
    int at_hand = 0;
    for (int player = 0; player < history->count; player++)
        at_hand += history->forms[player].in && history->forms[player].at_hand;
    MayMeet may_meet = at_hand == 2 ? are_anyone : have_not_just_met;
    for (int i = 0; i < pool->count; i++) {
        Form *form = pool->forms[i];
        form->priority = form->last_game < 0 ? MAX_ENTRANTS - form->player : -form->last_game;
    }
    Candidates out = {0};
    pool_leave_out(pool, history, may_meet, &out);
    pool_pair(pool, history, may_meet, pairs);
}

GArray *pairing_make(const Tournament *tournament, const gboolean *at_hand)
{
    static void (*const formats[FORMAT_COUNT])(const Tournament *, History *, Candidates *,
                                               GArray *) = {
        [FORMAT_ROUND_ROBIN] = pair_round_robin,
        [FORMAT_SWISS] = pair_swiss,
        [FORMAT_ARENA] = pair_arena,
    };
    g_autofree History *history = history_of(tournament);
    draw_lots(history, tournament);
    for (int player = 0; player < history->count; player++)
        history->forms[player].at_hand = !at_hand || at_hand[player];
    Candidates pool = pool_of(history);
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    formats[tournament->options.format](tournament, history, &pool, pairs);
    return pairs;
}

/* As many as it takes to leave a single player unbeaten. */
int pairing_usual_rounds(int players)
{
    int opponents = MAX(players - 1, 1);
    int rounds = MAX((int)g_bit_storage((gulong)opponents), FEWEST_USUAL_ROUNDS);
    return MIN(rounds, opponents);
}
