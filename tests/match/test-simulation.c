/* Two honest programs play through delays, crossings, cuts, restarts and restored backups. Neither
 * may ever refuse the other's entry, both must end on the same final game, and no entry that either
 * store still held may be missing from it.
 *
 *   PARLOUR_SIMULATION_RUNS=1000000 tests/match/test-simulation --verbose
 */
#include "src/match/party.h"
#include "tests/match/table.h"

enum { USUAL_RUNS = 5000, HAPPENINGS = 160 };

typedef struct {
    gboolean is_heads;
    Heads heads;
    Entry entry;
} Message;

typedef struct {
    Signer signer;
    Party party;
    GArray *store; /* of Entry */
    GQueue inbox;  /* of Message */
} Node;

typedef struct {
    guint64 entries, cuts, restarts, recovered, crossed, takebacks, cancelled_claims;
    guint64 endings[ENDING_NONE];
} Coverage;

typedef struct {
    GRand *random;
    const char *terms;
    Milliseconds now;
    gboolean linked;
    Node nodes[2];
    GArray *precious; /* of Entry: all that must be in the final game */
    Coverage *coverage;
} World;

static int pick(World *world, int count)
{
    return g_rand_int_range(world->random, 0, count);
}

static void post(World *world, Colour sender, Message message)
{
    g_queue_push_tail(&world->nodes[colour_other(sender)].inbox,
                      g_memdup2(&message, sizeof message));
}

/* What a session does after each change: store, then send. */
static void publish(World *world, Colour seat)
{
    Node *node = &world->nodes[seat];
    const Match *match = node->party.match;
    while (node->store->len < match_entry_count(match)) {
        const Entry *entry = match_entry(match, node->store->len);
        g_array_append_vals(node->store, entry, 1);
        g_array_append_vals(world->precious, entry, 1);
    }
    for (const Entry *entry; (entry = feed_next(&node->party.feed, match));)
        post(world, seat, (Message){.entry = *entry});
}

static void deliver(World *world, Colour seat)
{
    Party *party = &world->nodes[seat].party;
    g_autofree Message *message = g_queue_pop_head(&world->nodes[seat].inbox);
    g_autoptr(GError) error = NULL;
    if (!message)
        return;

    party_heard(party, world->now);
    if (message->is_heads) {
        party_receive_heads(party, &message->heads, world->now);
    } else {
        const Entry *entry = &message->entry;
        world->coverage->recovered += entry->author == seat;
        world->coverage->crossed += entry->author != seat && entry->kind != ENTRY_CLAIM &&
                                    entry->seen < match_heads(party->match).entries[seat];
        party_receive(party, entry, world->now, &error);
        g_assert_no_error(error);
    }
    publish(world, seat);
}

static void cut(World *world, Colour unused)
{
    world->coverage->cuts += world->linked;
    world->linked = FALSE;
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        g_queue_clear_full(&world->nodes[seat].inbox, g_free);
        party_forget_link(&world->nodes[seat].party, world->now);
    }
}

static void send_heads(World *world, Colour seat)
{
    if (world->linked)
        post(world, seat, (Message){TRUE, match_heads(world->nodes[seat].party.match)});
}

static void mend(World *world, Colour unused)
{
    if (world->linked)
        return;
    world->linked = TRUE;
    send_heads(world, BLACK);
    send_heads(world, WHITE);
}

static Match *load(const World *world, const GArray *store)
{
    Match *match =
        match_between(&world->nodes[BLACK].signer, &world->nodes[WHITE].signer, world->terms);
    for (guint i = 0; store && i < store->len; i++)
        g_assert_true(match_receive(match, &g_array_index(store, Entry, i), NULL));
    return match;
}

static void restart(World *world, Colour seat)
{
    Node *node = &world->nodes[seat];
    Match *match = load(world, node->store);
    cut(world, seat);
    match_free(node->party.match);
    node->party = party_restored(match, seat, &node->signer, node->party.clock.last_heard);
    world->coverage->restarts++;
}

/* Entries that only this store held are gone for good; all others must come back. */
static void restore_backup(World *world, Colour seat)
{
    GArray *store = world->nodes[seat].store;
    g_array_set_size(store, pick(world, (int)store->len + 1));
    g_array_set_size(world->precious, 0);
    for (Colour each = BLACK; each <= WHITE; each++)
        g_array_append_vals(world->precious, world->nodes[each].store->data,
                            world->nodes[each].store->len);
    restart(world, seat);
}

static void try_to_sign(World *world, Colour seat, EntryKind kind, const char *text)
{
    party_sign(&world->nodes[seat].party, kind, text, world->now, NULL);
    publish(world, seat);
}

static void move(World *world, Colour seat)
{
    const Position *position = match_position(world->nodes[seat].party.match);
    Action legal[MAX_ACTIONS];
    int count = position_actor(position) == seat ? position_legal(position, legal) : 0;
    /* Keeping to the first few points makes short games. */
    if (count > 0)
        try_to_sign(world, seat, ENTRY_MOVE,
                    action_token(position, legal[pick(world, MIN(count, 3))]).text);
}

static void negotiate(World *world, Colour seat)
{
    const Match *match = world->nodes[seat].party.match;
    const Entry *theirs = match_offer(match, colour_other(seat));
    OfferKind kind = pick(world, 5) ? OFFER_TAKEBACK : OFFER_DRAW;
    if (!theirs || pick(world, 6) == 0)
        try_to_sign(world, seat, ENTRY_OFFER, match_offer_text(match, seat, kind).text);
    else if (pick(world, 3) == 0)
        try_to_sign(world, seat, ENTRY_DECLINE, "");
    else
        try_to_sign(world, seat,
                    position_actor(match_position(match)) == seat ? ENTRY_AGREE : ENTRY_CONSENT,
                    theirs->text);
}

static void give_up(World *world, Colour seat)
{
    try_to_sign(world, seat, pick(world, 2) ? ENTRY_RESIGN : ENTRY_ABORT, "");
}

static void claim(World *world, Colour seat)
{
    if (world->linked)
        return;
    world->now += pick(world, 2) ? ABSENCE_MS : 0;
    try_to_sign(world, seat, ENTRY_CLAIM, "absence");
}

static void think(World *world, Colour unused)
{
    world->now += pick(world, 2200);
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        if (world->linked)
            party_heard(&world->nodes[seat].party, world->now);
        party_settle(&world->nodes[seat].party, world->now);
        publish(world, seat);
    }
}

static void let_something_happen(World *world)
{
    static const struct {
        int per_thousand;
        void (*happen)(World *world, Colour seat);
    } happenings[] = {
        {430, deliver}, {280, move}, {80, negotiate},     {80, think},     {80, mend},   {15, cut},
        {8, restart},   {14, claim}, {8, restore_backup}, {3, send_heads}, {2, give_up},
    };
    gsize i = 0;
    for (int roll = pick(world, 1000); roll >= happenings[i].per_thousand; i++)
        roll -= happenings[i].per_thousand;
    happenings[i].happen(world, pick(world, 2));
}

static void drain(World *world)
{
    mend(world, BLACK);
    while (world->nodes[BLACK].inbox.length + world->nodes[WHITE].inbox.length > 0)
        deliver(world, pick(world, 2));
}

static void assert_same_game(const Match *a, const Match *b)
{
    Heads heads[] = {match_heads(a), match_heads(b)};
    Outcome outcomes[] = {match_outcome(a), match_outcome(b)};
    g_assert_cmpmem(&heads[0], sizeof(Heads), &heads[1], sizeof(Heads));
    g_assert_cmpmem(&outcomes[0], sizeof(Outcome), &outcomes[1], sizeof(Outcome));
    g_assert_cmpmem(match_position(a), sizeof(Position), match_position(b), sizeof(Position));
    g_assert_cmpint(match_ply(a), ==, match_ply(b));
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        g_assert_cmpint(match_time_left(a, seat), ==, match_time_left(b, seat));
        g_assert_cmpint(match_offer_kind(a, seat), ==, match_offer_kind(b, seat));
    }
}

static void assert_nothing_lost(const World *world, const Match *match)
{
    for (guint i = 0; i < world->precious->len; i++) {
        const Entry *entry = &g_array_index(world->precious, Entry, i);
        if (entry->kind == ENTRY_CLAIM)
            g_assert_cmpuint(entry->index, <, match_heads(match).claims[entry->author]);
        else
            g_assert_true(hash_equal(&match_log_entry(match, entry->author, entry->index)->hash,
                                     &entry->hash));
    }
}

static void finish(World *world)
{
    const Match *black = world->nodes[BLACK].party.match, *white = world->nodes[WHITE].party.match;
    drain(world);
    assert_same_game(black, white);
    g_assert_null(match_claim(black));
    while (match_outcome(black).ending == ENDING_NONE) {
        guint entries = match_entry_count(black);
        move(world, position_actor(match_position(black)));
        drain(world);
        g_assert_cmpuint(match_entry_count(black), >, entries);
    }
    assert_same_game(black, white);
    g_assert_cmpint(match_outcome(black).standing, ==, STANDING_FINAL);
    assert_nothing_lost(world, black);

    Coverage *coverage = world->coverage;
    coverage->endings[match_outcome(black).ending]++;
    coverage->entries += match_entry_count(black);
    coverage->cancelled_claims += MIN(match_heads(black).claims[0], match_heads(black).claims[1]);
    for (guint i = 0; i < match_entry_count(black); i++)
        coverage->takebacks += entry_takeback_ply(match_entry(black, i)) >= 0;
}

static void simulate(guint32 seed, Coverage *coverage)
{
    static const char *const terms[] = {"reversi",
                                        "gomoku size=9",
                                        "reversi clock=0.05+0",
                                        "gomoku size=9 clock=0.03+1",
                                        "gomoku size=9 opening=swap2 clock=0.05+0",
                                        "connect6 size=9"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GArray) precious = g_array_new(FALSE, FALSE, sizeof(Entry));
    World world = {random, terms[seed % G_N_ELEMENTS(terms)], .precious = precious,
                   .nodes = {{signer_of(BLACK)}, {signer_of(WHITE)}}, .coverage = coverage};
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        Node *node = &world.nodes[seat];
        node->party = party_new(load(&world, NULL), seat, &node->signer, 0);
        node->store = g_array_new(FALSE, FALSE, sizeof(Entry));
    }

    for (int i = 0; i < HAPPENINGS; i++)
        let_something_happen(&world);
    finish(&world);

    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        match_free(world.nodes[seat].party.match);
        g_array_unref(world.nodes[seat].store);
    }
}

/* A kind of trouble that the runs never met would make them prove nothing about it. */
static void assert_met(const char *what, guint64 count)
{
    g_test_message("%s: %" G_GUINT64_FORMAT, what, count);
    g_assert_cmpuint(count, >, 0);
}

static void test_both_end_on_the_same_game(void)
{
    const char *wanted = g_getenv("PARLOUR_SIMULATION_RUNS");
    guint64 runs = wanted ? g_ascii_strtoull(wanted, NULL, 10) : USUAL_RUNS;
    Coverage coverage = {0};
    for (guint32 seed = 0; seed < runs; seed++)
        simulate(seed, &coverage);

    assert_met("runs", runs);
    assert_met("entries", coverage.entries);
    assert_met("cuts", coverage.cuts);
    assert_met("restarts", coverage.restarts);
    assert_met("own entries recovered", coverage.recovered);
    assert_met("entries that crossed", coverage.crossed);
    assert_met("takebacks", coverage.takebacks);
    assert_met("cancelled claims", coverage.cancelled_claims);
    for (Ending ending = ENDING_BOARD; ending < ENDING_NONE; ending++)
        assert_met(ending_word(ending), coverage.endings[ending]);
    g_assert_cmpuint(coverage.endings[ENDING_FOUL], ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/simulation/both-end-on-the-same-game", test_both_end_on_the_same_game);
    return g_test_run();
}
