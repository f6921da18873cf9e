/* Each player in turn takes the best opponent who leaves the rest a pairing. Then boards exchange
 * players for as long as that helps. */
#include "src/tournament/pairing/matching.h"
#include "src/tournament/pairing/pairing-private.h"

enum { COLOUR_LIMIT = 2, MUST = 4 * MAX_TOURNAMENT_GAMES };

/* What a pair costs, by weights that put each fault before any of the next kind. */
#define COST_OF_MEETING (G_GINT64_CONSTANT(1) << 44)
#define COST_OF_CLASH (G_GINT64_CONSTANT(1) << 40)
#define COST_OF_GAP (G_GINT64_CONSTANT(1) << 4)

typedef struct {
    const Candidates *pool;
    const History *history;
    MayMeet may_meet;
    int boards[MAX_ENTRANTS / 2][2], count; /* places in the pool */
} Seating;

static gboolean may_have_black(const Form *form)
{
    return form->balance < COLOUR_LIMIT && form->streak < COLOUR_LIMIT;
}

static gboolean may_have_white(const Form *form)
{
    return form->balance > -COLOUR_LIMIT && form->streak > -COLOUR_LIMIT;
}

gboolean colours_clash(const Form *a, const Form *b)
{
    return !(may_have_black(a) && may_have_white(b)) && !(may_have_white(a) && may_have_black(b));
}

/* Negative for White. Evening the count comes before alternating. */
static int wish_for_black(const Form *form)
{
    return MUST * (may_have_black(form) - may_have_white(form)) - 3 * form->balance -
           CLAMP(form->streak, -1, 1);
}

static gint64 cost_of(const Seating *seating, int first, int second)
{
    const Form *a = seating->pool->forms[first], *b = seating->pool->forms[second];
    gint64 gap = a->score - b->score;
    gboolean same_wish = (gint64)wish_for_black(a) * wish_for_black(b) > 0;
    return seating->history->met[a->player][b->player] * COST_OF_MEETING +
           colours_clash(a, b) * COST_OF_CLASH + gap * gap * COST_OF_GAP + same_wish;
}

static Matching *graph_of(const Candidates *pool, const History *history, MayMeet may_meet)
{
    Matching *matching = matching_new(pool->count);
    for (int a = 0; a < pool->count; a++)
        for (int b = 0; b < a; b++)
            if (may_meet(history, pool->forms[a], pool->forms[b]))
                matching_join(matching, a, b);
    return matching;
}

/* Whoever is matched with one of the added vertices sits out. */
void pool_leave_out(Candidates *pool, const History *history, MayMeet may_meet, Candidates *out)
{
    g_autofree Matching *matching = graph_of(pool, history, may_meet);
    for (int over = matching_fill(matching); over > 0; over--)
        matching_add(matching, pool->count);
    matching_fill(matching);

    for (int bench = pool->count; bench < matching->count; bench++) {
        gboolean partners[MATCHING_CAPACITY];
        matching_find_partners(matching, bench, partners);
        int least = matching->mates[bench];
        for (int i = 0; i < pool->count; i++)
            if (partners[i] && pool->forms[i]->priority <= pool->forms[least]->priority)
                least = i;
        matching_take(matching, bench, least);
    }

    int kept = 0;
    for (int i = 0; i < pool->count; i++)
        if (matching->taken[i])
            out->forms[out->count++] = pool->forms[i];
        else
            pool->forms[kept++] = pool->forms[i];
    pool->count = kept;
}

/* Among equals, the top of a score group meets the top of its lower half. */
static int choose_opponent(const Seating *seating, Matching *matching, int top)
{
    const Candidates *pool = seating->pool;
    int group = 0;
    for (int i = top; i < pool->count; i++)
        group += !matching->taken[i] && pool->forms[i]->score == pool->forms[top]->score;

    gboolean partners[MATCHING_CAPACITY];
    matching_find_partners(matching, top, partners);
    int best = matching->mates[top], best_distance = 0, half = group / 2;
    gint64 best_cost = G_MAXINT64;
    for (int i = top + 1, place = 0; i < pool->count; i++) {
        place += !matching->taken[i];
        if (!partners[i])
            continue;
        gint64 cost = cost_of(seating, top, i);
        int distance = place >= half ? place - half : MAX_ENTRANTS + half - place;
        if (cost < best_cost || (cost == best_cost && distance < best_distance)) {
            best = i;
            best_cost = cost;
            best_distance = distance;
        }
    }
    return best;
}

/* Exchanges the second player of one board with a player of another, if that costs less. */
static gboolean exchange(const Seating *seating, int one[2], int other[2], int side)
{
    Form *const *forms = seating->pool->forms;
    int a = one[0], b = one[1], c = other[side], d = other[!side];
    if (!seating->may_meet(seating->history, forms[a], forms[c]) ||
        !seating->may_meet(seating->history, forms[b], forms[d]) ||
        cost_of(seating, a, c) + cost_of(seating, b, d) >=
            cost_of(seating, a, b) + cost_of(seating, c, d))
        return FALSE;
    one[1] = c;
    other[side] = b;
    return TRUE;
}

static gboolean improve(Seating *seating)
{
    gboolean improved = FALSE;
    for (int i = 0; i < seating->count; i++)
        for (int j = i + 1; j < seating->count; j++)
            if (exchange(seating, seating->boards[i], seating->boards[j], 1) ||
                exchange(seating, seating->boards[i], seating->boards[j], 0))
                improved = TRUE;
    return improved;
}

/* Of two equal wishes the higher player's is granted. With none, the boards alternate. */
static Pair give_colours(const Form *higher, const Form *lower, guint board)
{
    int wish = wish_for_black(higher), rival = wish_for_black(lower);
    gboolean black = wish != rival ? wish > rival : wish ? wish > 0 : board % 2 == 0;
    return black ? (Pair){{higher->player, lower->player}}
                 : (Pair){{lower->player, higher->player}};
}

static void append_boards(const Seating *seating, GArray *pairs)
{
    int opponents[MAX_ENTRANTS] = {0};
    for (int i = 0; i < seating->count; i++) {
        const int *board = seating->boards[i];
        opponents[MIN(board[0], board[1])] = MAX(board[0], board[1]);
    }
    Form *const *forms = seating->pool->forms;
    for (int i = 0; i < seating->pool->count; i++)
        if (opponents[i]) {
            Pair pair = give_colours(forms[i], forms[opponents[i]], pairs->len);
            g_array_append_val(pairs, pair);
        }
}

gboolean pool_pair(const Candidates *pool, const History *history, MayMeet may_meet, GArray *pairs)
{
    g_autofree Matching *matching = graph_of(pool, history, may_meet);
    if (matching_fill(matching) > 0)
        return FALSE;

    Seating seating = {.pool = pool, .history = history, .may_meet = may_meet};
    for (int top = 0; top < pool->count; top++)
        if (!matching->taken[top]) {
            int *board = seating.boards[seating.count++];
            board[0] = top;
            board[1] = choose_opponent(&seating, matching, top);
            matching_take(matching, board[0], board[1]);
        }
    while (improve(&seating))
        continue;
    append_boards(&seating, pairs);
    return TRUE;
}
