#include "tests/match/truth.h"

#include <string.h>

enum {
    GAIN_MS = 3000,    /* that one break may bring */
    BLUR_MS = 1000,    /* by which two programs' times may differ on a slow link */
    MARGIN_MS = 5000,  /* by which a conceded absence may fall short of the minute */
    SPARED_MS = 10000, /* that a restart in a silent cut may not take */
};

typedef struct {
    gboolean away, aside, at_board, there;
    gboolean on_move, waits; /* with the clock running, by the game as it holds it */
} Facts;

static Facts facts_of(const World *world, Colour seat)
{
    const Node *node = &world->nodes[seat];
    const Party *party = &node->party;
    const Match *match = party->match;
    gboolean timed = match_is_timed(match) && !match_has_ended(match);
    Facts facts = {.away = !node_is_awake(node) || (node->offline && !node->browsers.outage) ||
                           party->unattended};
    facts.on_move = timed && position_actor(match_position(match)) == seat;
    facts.waits = timed && !facts.on_move;
    if (party_is_over(party) || party->adjourned)
        return (Facts){0};
    facts.at_board = !facts.away && party->on_board;
    facts.there = facts.at_board && !node->company.cut_off && !node->browsers.outage;
    facts.aside = !facts.away && party->put_aside;
    return facts;
}

static gboolean refuses(const World *world, Colour seat)
{
    const Node *node = &world->nodes[seat];
    return node->board == BOARD_TAKEN && !node->party.on_board && !node->party.adjourned;
}

/* A game is surely refused only once it has been asked for. */
static gboolean surely_refuses(const World *world, Colour seat)
{
    const Node *node = &world->nodes[seat];
    return refuses(world, seat) && node->link && node->party.link.informed &&
           world->now - node->heard_at < TICK_MS && !world->slow;
}

/* What this tick must, and may, cost the player. */
static void price(const World *world, Conduct *conduct, Colour seat, Facts own, Facts other,
                  gboolean away)
{
    gboolean perhaps_away = own.away || refuses(world, seat);
    gboolean witnessed =
        !world->paired || (world->witness && !world->nodes[colour_other(seat)].isolated);
    gboolean thinks = own.on_move && (own.at_board || ((away || own.aside) && other.at_board));
    if (thinks || (conduct->counts && other.waits && witnessed))
        conduct->must_cost += TICK_MS;
    if (thinks || (perhaps_away && other.at_board && (own.on_move || other.waits)))
        conduct->may_cost += TICK_MS;
    else if (own.on_move && other.at_board)
        conduct->restarted += TICK_MS;
}

static void follow(Truth *truth, Colour seat, Facts own, Facts other)
{
    const World *world = &truth->world;
    Conduct *conduct = &truth->seats[seat];
    gboolean perhaps_away = own.away || refuses(world, seat);
    gboolean refusing = !own.away && other.there && surely_refuses(world, seat);
    gboolean away = own.away || refusing;
    if (away && !conduct->was_away) {
        truth->breaks++;
        conduct->absences++;
    }
    conduct->counts = refusing || (away && other.there && (conduct->counts || !conduct->was_away));
    conduct->was_away = away;
    conduct->unbroken = conduct->counts ? conduct->unbroken + TICK_MS : 0;
    conduct->owes_absence |= conduct->unbroken >= ABSENCE_MS;
    conduct->away += perhaps_away && other.there ? TICK_MS : 0;
    price(world, conduct, seat, own, other, away);
}

static void check_guest(const Truth *truth, Colour seat)
{
    const World *world = &truth->world;
    const Node *node = &world->nodes[seat];
    const Party *party = &node->party;
    const Match *match = party->match;
    const Browser *browser = &truth->browsers[seat];
    if (!node_is_awake(node) || !party->on_board || party_is_over(party))
        return;
    gboolean own_turn = position_actor(match_position(match)) == seat;
    gboolean away = browser->silent && own_turn && world->now - browser->since >= GUEST_AWAY_MS &&
                    (!browser->outage || world->paired);
    if (party->unattended || party->together)
        g_assert_cmpint(party->unattended, ==, away);
    if (party->may_sign && !party->to_judge)
        g_assert_false(browser->outage ? own_turn && match_is_timed(match)
                                       : match_waits_for(match, seat));
}

static void before_tick(World *world)
{
    Truth *truth = (Truth *)world;
    truth_check(truth);
    Facts facts[] = {facts_of(world, BLACK), facts_of(world, WHITE)};
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        check_guest(truth, seat);
        follow(truth, seat, facts[seat], facts[colour_other(seat)]);
    }
    truth->deserted =
        facts[BLACK].at_board || facts[WHITE].at_board ? 0 : truth->deserted + TICK_MS;
    truth->pardoned |= truth->deserted >= ABSENCE_MS - BLUR_MS;
}

void truth_begin(Truth *truth)
{
    truth->due = WINNER_NONE;
    truth->seats[BLACK].boot = truth->seats[WHITE].boot = 1;
    truth->world.before_tick = before_tick;
    world_begin(&truth->world);
    truth_check(truth);
}

/* All that its program has put down to it, signed or not. */
static Milliseconds time_spent(Truth *truth, Colour seat)
{
    const Party *party = &truth->world.nodes[seat].party;
    Conduct *conduct = &truth->seats[seat];
    if (truth->amnesia)
        conduct->entries_read = conduct->signed_for = 0;
    for (const Entry *entry; (entry = match_log_entry(party->match, seat, conduct->entries_read));
         conduct->entries_read++)
        conduct->signed_for += entry->used;
    return conduct->signed_for + match_time_left(party->match, seat) -
           party_time_left(party, seat, node_time(&truth->world, seat));
}

/* A reboot lasts a millisecond at the least. */
static Milliseconds blur_of(const Truth *truth)
{
    return (Milliseconds)truth->breaks * (truth->world.slow ? BLUR_MS : 1);
}

/* On a fast link, all breaks together must stay within what one may bring. */
static Milliseconds most_gain(const Truth *truth, const Conduct *conduct)
{
    guint breaks = truth->world.slow ? MAX(conduct->absences, 1) : 1;
    return truth->breaks ? (Milliseconds)breaks * GAIN_MS : 0;
}

static void check_takeback(Truth *truth)
{
    const Match *match = truth->world.nodes[BLACK].party.match;
    guint count = match_entry_count(match);
    const Entry *last = count ? match_entry(match, count - 1) : NULL;
    gboolean one_step = match_steps(match) == truth->steps + 1;
    int ply = match_ply(match);
    Milliseconds clocks[] = {match_time_left(match, BLACK), match_time_left(match, WHITE)};
    truth->steps = match_steps(match);
    if (!last || !one_step || ply >= REMEMBERED_PLIES ||
        (last->kind != ENTRY_MOVE && last->kind != ENTRY_AGREE)) {
        memset(truth->shown, 0, sizeof truth->shown);
    } else if (last->kind == ENTRY_MOVE) {
        memcpy(truth->shown[ply], clocks, sizeof clocks);
    } else if (truth->shown[ply][BLACK]) {
        g_assert_cmpint(clocks[BLACK], ==, truth->shown[ply][BLACK]);
        g_assert_cmpint(clocks[WHITE], ==, truth->shown[ply][WHITE]);
        truth->takebacks_checked++;
    }
}

static void check_calm(Truth *truth)
{
    const World *world = &truth->world;
    g_assert_cmpint(truth->due, ==, WINNER_NONE); /* or a true claim has lapsed */
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        const Party *party = &world->nodes[seat].party;
        const Party *other = &world->nodes[colour_other(seat)].party;
        Conduct *conduct = &truth->seats[seat];
        Milliseconds spent = time_spent(truth, seat), charged = spent - conduct->spent;
        Milliseconds blur = blur_of(truth);
        if (!truth->amnesia) {
            Milliseconds spare = conduct->left - conduct->may_cost - SPARED_MS;
            Milliseconds must_cost = conduct->must_cost + CLAMP(spare, 0, conduct->restarted);
            g_assert_cmpint(charged, <=, conduct->may_cost + conduct->restarted + blur);
            if (!truth->pardoned)
                g_assert_cmpint(must_cost - charged, <=, most_gain(truth, conduct));
        }
        /* What was used while all was calm is not given back, unless both have forgotten it. */
        if (!truth->pardoned && truth->amnesia != (1 << BLACK | 1 << WHITE))
            g_assert_cmpint(-charged, <=, most_gain(truth, conduct));
        g_assert_cmpint(match_time_left(party->match, seat), ==,
                        match_time_left(other->match, seat));
        g_assert_cmpint(ABS(party_time_left(party, seat, node_time(world, seat)) -
                            party_time_left(other, seat, node_time(world, colour_other(seat)))),
                        <=, SILENCE_MS + BLUR_MS);
        *conduct = (Conduct){.left = party_time_left(party, seat, node_time(world, seat)),
                             .was_away = conduct->was_away,
                             .counts = conduct->counts,
                             .spent = spent,
                             .signed_for = conduct->signed_for,
                             .entries_read = conduct->entries_read,
                             .boot = world->nodes[seat].boot};
    }
    if (match_steps(world->nodes[BLACK].party.match) != truth->steps)
        check_takeback(truth);
    truth->checks += truth->breaks > 0;
    truth->breaks = 0;
    truth->seated[BLACK] = truth->seated[WHITE] = TRUE;
    truth->left = FALSE;
    truth->pardoned = truth->amnesia = FALSE;
}

static void check_ending(Truth *truth, const Match *match)
{
    Outcome outcome = match_outcome(match);
    Milliseconds blur = blur_of(truth);
    truth->ended = TRUE;
    g_assert_cmpint(outcome.ending, !=, ENDING_FOUL);
    if (truth->amnesia)
        return;
    /* A claimant whose own flag had fallen can still lose to a claim that crosses. */
    if (truth->due != WINNER_NONE && outcome.ending > ENDING_TIME)
        g_assert_cmpint(outcome.winner, !=, colour_other((Colour)truth->due));
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        const Conduct *conduct = &truth->seats[seat];
        if (outcome.winner == (Winner)seat)
            continue;
        if (outcome.ending == ENDING_ABSENCE) {
            g_assert_false(truth->world.paired);
            g_assert_cmpint(conduct->away + blur, >=, ABSENCE_MS - MARGIN_MS);
        } else if (outcome.ending == ENDING_TIME) {
            Milliseconds restarted = CLAMP(conduct->left - SPARED_MS, 0, conduct->restarted);
            g_assert_cmpint(conduct->may_cost + restarted + blur, >=, conduct->left);
        }
    }
}

/* Nothing that the opponent does alone may take a game from a player who is waiting for it. */
static void check_seat(Truth *truth, Colour seat)
{
    const Node *node = &truth->world.nodes[seat];
    const Match *match = node->party.match;
    truth->seated[seat] &= node->running;
    if (!truth->seated[seat] || node->party.on_board)
        return;
    truth->seated[seat] = FALSE;
    g_assert_true(truth->left || (truth->asked[BLACK] && truth->asked[WHITE]) || truth->pardoned ||
                  match_waits(match) || match_heads(match).claims[seat] > 0 ||
                  truth->world.nodes[colour_other(seat)].party.adjourned);
}

void truth_check(Truth *truth)
{
    const World *world = &truth->world;
    const Match *match = world->nodes[BLACK].party.match;
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        check_seat(truth, seat);
        /* A claim by one who has seen the opponent come back is about some later silence. */
        if (world->nodes[colour_other(seat)].party.together)
            truth->seats[seat].owes_absence = FALSE;
    }
    truth->pardoned |= world->nodes[BLACK].party.adjourned || world->nodes[WHITE].party.adjourned;
    /* One reboot is measured by the opponent. Of more, nobody can know how long each lasted. */
    gint64 reboots[] = {world->nodes[BLACK].boot - truth->seats[BLACK].boot,
                        world->nodes[WHITE].boot - truth->seats[WHITE].boot};
    truth->pardoned |= reboots[BLACK] + reboots[WHITE] > 1;
    if (reboots[BLACK] + reboots[WHITE] > 1)
        truth->due = WINNER_NONE;
    if (truth->ended)
        return;
    if (match_has_ended(match)) {
        if (match_outcome(match).standing == STANDING_FINAL)
            check_ending(truth, match);
    } else if (world_is_calm(world)) {
        check_calm(truth);
    }
}

void truth_note_claim(Truth *truth, Colour seat)
{
    const Conduct *other = &truth->seats[colour_other(seat)];
    const Match *match = truth->world.nodes[seat].party.match;
    Milliseconds most_left = match_time_left(match, colour_other(seat));
    gboolean late = match_has_clocks(match) && !truth->pardoned &&
                    other->must_cost > MAX(other->left, most_left) + GAIN_MS +
                                           2 * match_header(match)->terms.increment;
    if (!truth->world.paired && !truth->amnesia && (other->owes_absence || late))
        truth->due = (Winner)seat;
}
