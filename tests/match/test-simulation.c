/* Two unchanged programs play through every fault that we know of, alone, among others, and in a
 * tournament. truth.c knows who was really away, and judges every charge and ending by that.
 *
 *   PARLOUR_SIMULATION_RUNS=1000000 tests/match/test-simulation --verbose
 *
 * A failure prints its seed, and PARLOUR_SIMULATION_SEED=N tells the story of that run. */
#include "tests/match/truth.h"

enum { USUAL_RUNS = 5000, HAPPENINGS = 48 };

typedef struct Run Run;

typedef struct {
    const char *name;
    int weight;
    gboolean (*happen)(Run *run, Colour seat); /* whether it did */
} Happening;

typedef struct {
    guint64 happenings[32], endings[ENDING_NONE];
    guint64 crossed, recovered, checks, takebacks, lapsed, true_claims, cut_off, waits, claimable;
    guint64 unattended, outages;
} Coverage;

struct Run {
    Truth truth;
    World *world;
    guint64 random;
    Backup backups[2];
    gboolean off[2]; /* it boots only just before its program starts */
    Coverage *coverage;
    gboolean told, guests;
};

/* A GRand takes longer to seed than a run takes. */
static int pick(Run *run, int count)
{
    run->random = run->random * 6364136223846793005U + 1442695040888963407U;
    return (int)((run->random >> 33) % count);
}

static Node *node_of(Run *run, Colour seat)
{
    return &run->world->nodes[seat];
}

static gboolean can_act(Run *run, Colour seat)
{
    const Node *node = node_of(run, seat);
    return node_is_awake(node) && node->party.on_board && !party_is_over(&node->party) &&
           !run->truth.browsers[seat].silent;
}

static gboolean move(Run *run, Colour unused)
{
    Colour seat = pick(run, 2);
    if (position_actor(match_position(node_of(run, seat)->party.match)) != seat)
        seat = colour_other(seat);
    const Position *position = match_position(node_of(run, seat)->party.match);
    Action legal[MAX_ACTIONS];
    int count = can_act(run, seat) && position_actor(position) == seat
                    ? position_legal(position, legal)
                    : 0;
    /* Keeping to the first few points makes short games. */
    return count > 0 && node_sign(run->world, seat, ENTRY_MOVE,
                                  action_token(position, legal[pick(run, MIN(count, 3))]).text);
}

static gboolean answer(Run *run, Colour seat)
{
    const Match *match = node_of(run, seat)->party.match;
    OfferKind kind = match_offer_kind(match, colour_other(seat));
    if (!can_act(run, seat) || kind == OFFER_NONE)
        return FALSE;
    if (pick(run, 4) == 0)
        return node_sign(run->world, seat, ENTRY_DECLINE, "");
    if (kind != OFFER_ADJOURNMENT)
        return node_sign(run->world, seat,
                         position_actor(match_position(match)) == seat ? ENTRY_AGREE
                                                                       : ENTRY_CONSENT,
                         match_offer(match, colour_other(seat))->text);
    if (!party_may_adjourn(&node_of(run, seat)->party))
        return FALSE;
    run->truth.left = TRUE;
    node_leave_board(run->world, seat);
    return TRUE;
}

static gboolean offer(Run *run, Colour seat)
{
    static const OfferKind kinds[] = {OFFER_DRAW,     OFFER_ADJOURNMENT, OFFER_TAKEBACK,
                                      OFFER_TAKEBACK, OFFER_TAKEBACK,    OFFER_TAKEBACK};
    Token text = match_offer_text(node_of(run, seat)->party.match, seat,
                                  kinds[pick(run, G_N_ELEMENTS(kinds))]);
    run->truth.asked[seat] |= g_str_equal(text.text, "adjourn");
    if (!can_act(run, seat) || !node_sign(run->world, seat, ENTRY_OFFER, text.text))
        return FALSE;
    truth_check(&run->truth);
    if (pick(run, 2))
        answer(run, colour_other(seat));
    return TRUE;
}

static gboolean give_up(Run *run, Colour seat)
{
    return can_act(run, seat) &&
           node_sign(run->world, seat, pick(run, 2) ? ENTRY_RESIGN : ENTRY_ABORT, "");
}

static gboolean claim(Run *run, Colour seat)
{
    const Party *party = &node_of(run, seat)->party;
    if (!can_act(run, seat) || party_grounds(party) == ENDING_NONE ||
        !party_may(party, ENTRY_CLAIM, "absence", NULL))
        return FALSE;
    g_assert_false(node_of(run, seat)->offline || node_of(run, seat)->company.cut_off);
    truth_note_claim(&run->truth, seat);
    run->coverage->true_claims += run->truth.due != WINNER_NONE;
    return node_claim(run->world, seat);
}

static gboolean leave_board(Run *run, Colour seat)
{
    const Node *node = node_of(run, seat);
    if (!node_is_awake(node) || !node->party.on_board || run->truth.browsers[seat].silent ||
        !(party_may_adjourn(&node->party) || node->offline || node->company.cut_off))
        return FALSE;
    run->truth.left = TRUE;
    node_leave_board(run->world, seat);
    return TRUE;
}

static gboolean resume(Run *run, Colour seat)
{
    Node *node = node_of(run, seat);
    if (!node_is_awake(node) || !node->link || node->party.on_board || node->board == BOARD_TAKEN)
        return FALSE;
    party_greet(&node->party, TRUE, node_time(run->world, seat));
    return TRUE;
}

static gboolean pass(Run *run, Milliseconds time)
{
    if (run->told)
        g_print("  %d ms pass\n", (int)time);
    world_pass(run->world, time);
    return TRUE;
}

static gboolean think(Run *run, Colour unused)
{
    return pass(run, (Milliseconds)TICK_MS * (1 + pick(run, 6)));
}

static gboolean wait_long(Run *run, Colour seat)
{
    static const Milliseconds times[] = {4000, 9000, 12000, 25000, 50000, 58000, 61000, 75000};
    if (world_is_calm(run->world) && pick(run, 8))
        return FALSE;
    pass(run, times[pick(run, G_N_ELEMENTS(times))]);
    if (pick(run, 2) && (claim(run, seat) || claim(run, colour_other(seat))) && run->told)
        g_print("  and one claims\n");
    return TRUE;
}

static gboolean set(Run *run, gboolean *fault)
{
    run->truth.breaks++;
    *fault = TRUE;
    return TRUE;
}

/* A program cannot tell a short nap from being slow. */
static gboolean suspend(Run *run, Colour seat)
{
    return node_is_awake(node_of(run, seat)) && set(run, &node_of(run, seat)->asleep) &&
           pass(run, SILENCE_MS + TICK_MS);
}

static gboolean unplug(Run *run, Colour seat)
{
    return set(run, &node_of(run, seat)->offline);
}

static gboolean isolate(Run *run, Colour seat)
{
    return set(run, &node_of(run, seat)->isolated);
}

static gboolean mute(Run *run, Colour seat)
{
    return set(run, &node_of(run, seat)->mute);
}

static gboolean part(Run *run, Colour seat)
{
    return mute(run, BLACK) && mute(run, WHITE);
}

static gboolean quit(Run *run, Colour seat)
{
    run->truth.breaks++;
    run->truth.seated[seat] = FALSE;
    node_kill(run->world, seat);
    run->truth.browsers[seat] = (Browser){0}; /* only its browser starts a guest's program */
    return TRUE;
}

/* The monotonic clock starts again. No party is ever told the date, so any date will do. */
static gboolean reboot(Run *run, Colour seat)
{
    quit(run, seat);
    node_reboot(run->world, seat, 1);
    run->off[seat] = pick(run, 2);
    return TRUE;
}

static gboolean power_cut(Run *run, Colour seat)
{
    return reboot(run, seat) && reboot(run, colour_other(seat));
}

static void start(Run *run, Colour seat)
{
    if (run->off[seat])
        node_of(run, seat)->booted = run->world->now - 1;
    run->off[seat] = FALSE;
    node_start(run->world, seat);
    truth_check(&run->truth);
}

static gboolean fill_board(Run *run, Colour seat, BoardUse use)
{
    if (run->truth.browsers[seat].silent)
        return FALSE;
    if (can_act(run, seat) && (use == BOARD_YIELDS || pick(run, 2)))
        quit(run, seat);
    if (can_act(run, seat) || node_of(run, seat)->asleep)
        return FALSE;
    node_of(run, seat)->board = use;
    start(run, seat);
    return TRUE;
}

static gboolean delete_or_play_another(Run *run, Colour seat)
{
    return fill_board(run, seat, BOARD_TAKEN);
}

static gboolean play_locally(Run *run, Colour seat)
{
    return fill_board(run, seat, BOARD_YIELDS);
}

static gboolean back_up(Run *run, Colour seat)
{
    if (!node_is_awake(node_of(run, seat)) || run->backups[seat].saved)
        return FALSE;
    run->backups[seat] = node_back_up(run->world, seat);
    return TRUE;
}

/* Without a backup, the whole database is lost. */
static gboolean restore(Run *run, Colour seat)
{
    quit(run, seat);
    node_restore(run->world, seat, run->backups[seat]);
    run->backups[seat] = (Backup){0};
    run->truth.amnesia |= 1 << seat;
    run->truth.due = WINNER_NONE;
    return TRUE;
}

static gboolean mend(Run *run, Colour seat)
{
    Node *node = node_of(run, seat);
    node->asleep = node->offline = node->isolated = node->mute = FALSE;
    start(run, seat);
    return TRUE;
}

static gboolean mend_all(Run *run, Colour seat)
{
    return mend(run, seat) && mend(run, colour_other(seat));
}

static gboolean come_back(Run *run, Colour seat)
{
    Node *node = node_of(run, seat);
    if (node_is_awake(node) && !node->party.on_board)
        node->board = BOARD_FREE;
    node->asleep = FALSE;
    start(run, seat);
    return TRUE;
}

static gboolean organiser_fails(Run *run, Colour seat)
{
    run->world->witness = run->world->paired && !run->world->witness;
    return run->world->paired;
}

static const Happening happenings[] = {
    {"moves", 330, move},
    {"thoughts", 150, think},
    {"long waits", 90, wait_long},
    {"offers", 50, offer},
    {"answers", 30, answer},
    {"resignations and aborts", 2, give_up},
    {"claims", 30, claim},
    {"games left", 25, leave_board},
    {"games resumed", 25, resume},
    {"suspends", 12, suspend},
    {"pulled cables", 14, unplug},
    {"machines cut off", 8, isolate},
    {"one-way cuts", 8, mute},
    {"two-way cuts", 8, part},
    {"programs killed", 12, quit},
    {"reboots", 8, reboot},
    {"power cuts", 2, power_cut},
    {"games deleted or refused", 8, delete_or_play_another},
    {"local games", 4, play_locally},
    {"backups", 6, back_up},
    {"databases restored or lost", 2, restore},
    {"machines mended", 60, mend},
    {"networks mended", 70, mend_all},
    {"returns", 40, come_back},
    {"organisers failed or back", 6, organiser_fails},
};

static void set_browser(Run *run, Colour seat, Browser browser)
{
    run->truth.breaks++;
    run->truth.browsers[seat] = browser;
    node_set_browsers(run->world, seat, browser.outage ? 3 : browser.silent,
                      run->world->now - browser.since);
    truth_check(&run->truth);
}

/* A silence may be as good as over its two minutes when it begins, so that runs stay short. */
static void change_browser(Run *run, Colour seat)
{
    Browser browser = run->truth.browsers[seat];
    Milliseconds now = run->world->now;
    if (!node_is_awake(node_of(run, seat)) || node_time(run->world, seat) <= GUEST_AWAY_MS)
        return;
    if (browser.silent)
        browser = (Browser){0};
    else if (pick(run, 3) == 0)
        browser = (Browser){TRUE, TRUE, now - 1};
    else
        browser =
            (Browser){TRUE, FALSE, now - GUEST_AWAY_MS + (Milliseconds)TICK_MS * pick(run, 20)};
    if (run->told)
        g_print("%6d: %s's browser: silent %d, outage %d\n", (int)now, colour_word(seat),
                browser.silent, browser.outage);
    set_browser(run, seat, browser);
    if (browser.silent)
        pass(run, (Milliseconds)TICK_MS * pick(run, pick(run, 4) ? 40 : 300));
    else
        pass(run, TICK_MS);
    run->coverage->unattended += node_of(run, seat)->party.unattended;
    run->coverage->outages += match_waits_for(node_of(run, seat)->party.match, seat);
}

static guint who_is_present(Run *run)
{
    guint seats = 0;
    for (Colour seat = BLACK; seat <= WHITE; seat++)
        seats |= (node_is_awake(node_of(run, seat)) && !node_of(run, seat)->offline) << seat;
    return seats;
}

static void let_something_happen(Run *run)
{
    gsize i = 0;
    if (run->guests && pick(run, 8) == 0)
        change_browser(run, pick(run, 2));
    for (int roll = pick(run, 1000); roll >= happenings[i].weight; i++)
        roll -= happenings[i].weight;
    Colour seat = pick(run, 2);
    guint before = who_is_present(run);
    if (!happenings[i].happen(run, seat))
        return;
    if (run->told)
        g_print("%6d: %s, %s; %u steps%s\n", (int)run->world->now, happenings[i].name,
                colour_word(seat), match_steps(node_of(run, seat)->party.match),
                match_waits(node_of(run, seat)->party.match) ? ", waiting" : "");
    run->coverage->happenings[i]++;
    run->coverage->cut_off += node_of(run, seat)->company.cut_off;
    world_settle(run->world);
    truth_check(&run->truth);
    /* Nobody comes back and goes again in no time at all. */
    if (who_is_present(run) & ~before)
        pass(run, TICK_MS);
}

/* With the opponent gone for good, the game ends, can be claimed, or is adjourned. */
static void wait_alone(Run *run, Colour seat)
{
    const Party *party = &node_of(run, seat)->party;
    quit(run, colour_other(seat));
    mend(run, seat);
    pass(run, TICK_MS);
    if (!party->on_board || node_of(run, seat)->company.cut_off)
        return;
    pass(run, ABSENCE_MS);
    /* One who has been away may have lost already, to a claim that crossed their own. */
    gboolean may_have_lost =
        party->to_judge && (run->truth.seats[seat].absences > 0 || run->truth.amnesia);
    g_assert_true(match_outcome(party->match).ending != ENDING_NONE || party->appealing ||
                  (may_have_lost && party_may_adjourn(party)) ||
                  node_of(run, seat)->company.cut_off || claim(run, seat));
    run->coverage->claimable++;
}

static gboolean asks_to_adjourn(Run *run, Colour seat)
{
    return match_offer_kind(node_of(run, seat)->party.match, seat) == OFFER_ADJOURNMENT;
}

static void meet_again(Run *run)
{
    gboolean both_ask = asks_to_adjourn(run, BLACK) && asks_to_adjourn(run, WHITE);
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        mend(run, seat);
        node_of(run, seat)->board = BOARD_FREE;
    }
    pass(run, run->world->slow ? 8000 : TICK_MS);
    /* If both have asked to adjourn, the first meeting does just that. */
    for (int tries = both_ask ? 2 : 1; tries > 0; tries--)
        if (resume(run, BLACK))
            pass(run, run->world->slow ? 8000 : 0);
    if (!world_is_calm(run->world))
        pass(run, TICK_MS); /* for an entry that was signed just now */
    truth_check(&run->truth);
}

static void assert_same_game(const Match *a, const Match *b)
{
    Heads heads[] = {match_heads(a), match_heads(b)};
    Outcome outcomes[] = {match_outcome(a), match_outcome(b)};
    g_assert_cmpmem(&heads[0], sizeof(Heads), &heads[1], sizeof(Heads));
    g_assert_cmpmem(&outcomes[0], sizeof(Outcome), &outcomes[1], sizeof(Outcome));
    g_assert_cmpmem(match_position(a), sizeof(Position), match_position(b), sizeof(Position));
    g_assert_cmpint(match_waits(a), ==, match_waits(b));
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        g_assert_cmpint(match_time_left(a, seat), ==, match_time_left(b, seat));
        g_assert_cmpint(match_offer_kind(a, seat), ==, match_offer_kind(b, seat));
    }
}

static void finish(Run *run)
{
    for (Colour seat = BLACK; seat <= WHITE; seat++)
        if (run->truth.browsers[seat].silent) {
            mend(run, seat);
            set_browser(run, seat, (Browser){0});
            pass(run, TICK_MS);
        }
    if (pick(run, 6) == 0)
        wait_alone(run, pick(run, 2));
    meet_again(run);
    const Match *black = node_of(run, BLACK)->party.match,
                *white = node_of(run, WHITE)->party.match;
    run->world->slow = run->world->slow && run->truth.breaks;
    if (!match_has_ended(black) && !match_has_ended(white)) {
        g_assert_true(world_is_calm(run->world));
        assert_same_game(black, white);
        g_assert_null(match_claim(black));
    }

    /* If nobody moves, a flag falls. In a tournament it does even where the clocks waited. */
    run->coverage->waits += match_waits(black);
    if (run->world->paired && match_waits(black)) {
        pass(run, 11000);
        g_assert_true(!match_waits(black) || match_has_ended(black));
    }
    if (match_is_timed(black) && !match_has_ended(black) && pick(run, 8) == 0) {
        Colour mover = position_actor(match_position(black));
        pass(run, match_time_left(black, mover) + SILENCE_MS);
        g_assert_true(match_has_ended(black));
    }
    node_sign(run->world, BLACK, ENTRY_RESIGN, "");
    pass(run, run->world->slow ? 3000 : 0);
    truth_check(&run->truth);
    assert_same_game(black, white);
    g_assert_cmpint(match_outcome(black).standing, ==, STANDING_FINAL);

    run->coverage->endings[match_outcome(black).ending]++;
    run->coverage->lapsed += MIN(match_heads(black).claims[0], match_heads(black).claims[1]);
}

static void simulate(guint32 seed, gboolean told, Coverage *coverage)
{
    static const char *const terms[] = {"gomoku size=9",
                                        "reversi clock=1+0",
                                        "gomoku size=9 clock=1+10",
                                        "gomoku size=9 clock=0.5+2",
                                        "gomoku size=9 clock=3+0",
                                        "gomoku size=9 opening=swap2 clock=2+1",
                                        "connect6 size=9 clock=1.5+0"};
    Run run = {.random = seed, .coverage = coverage, .told = told, .guests = seed % 7 == 0};
    World *world = run.world = &run.truth.world;
    pick(&run, 1);
    world->terms = terms[pick(&run, G_N_ELEMENTS(terms))];
    world->date = pick(&run, G_MAXINT);
    world->witness = world->paired = pick(&run, 5) == 0;
    world->bystanders = pick(&run, 3);
    world->slow = pick(&run, 4) == 0;
    if (told)
        g_print("%s, paired %d, %u bystanders, slow %d\n", world->terms, world->paired,
                world->bystanders, world->slow);

    truth_begin(&run.truth);
    for (int i = 0; i < HAPPENINGS && !run.truth.ended; i++)
        let_something_happen(&run);
    finish(&run);

    coverage->crossed += world->crossed;
    coverage->recovered += world->recovered;
    coverage->checks += run.truth.checks;
    coverage->takebacks += run.truth.takebacks_checked;
    for (Colour seat = BLACK; seat <= WHITE; seat++)
        g_clear_pointer(&run.backups[seat].saved, g_bytes_unref);
    world_end(world);
}

/* A kind of trouble that the runs never met would make them prove nothing about it. */
static void assert_met(const char *what, guint64 count)
{
    g_test_message("%s: %" G_GUINT64_FORMAT, what, count);
    g_assert_cmpuint(count, >, 0);
}

static void assert_covered(const Coverage *coverage)
{
    for (gsize i = 0; i < G_N_ELEMENTS(happenings); i++)
        assert_met(happenings[i].name, coverage->happenings[i]);
    assert_met("own entries recovered", coverage->recovered);
    assert_met("entries that crossed", coverage->crossed);
    assert_met("breaks whose charges were checked", coverage->checks);
    assert_met("takebacks whose clocks were checked", coverage->takebacks);
    assert_met("true claims", coverage->true_claims);
    assert_met("lapsed claims", coverage->lapsed);
    assert_met("programs found cut off", coverage->cut_off);
    assert_met("clocks left waiting", coverage->waits);
    assert_met("players left alone", coverage->claimable);
    assert_met("guests found away", coverage->unattended);
    assert_met("outages that had clocks wait", coverage->outages);
    for (Ending ending = ENDING_BOARD; ending < ENDING_NONE; ending++)
        assert_met(ending_word(ending), coverage->endings[ending]);
}

static guint32 number_from(const char *variable, guint32 usual)
{
    const char *text = g_getenv(variable);
    return text ? (guint32)g_ascii_strtoull(text, NULL, 10) : usual;
}

/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables) */
static guint32 current_seed;

static void on_failure(const char *message)
{
    g_set_printerr_handler(NULL);
    g_printerr("seed %u: %s", current_seed, message);
}

static void test_every_result_is_fair(void)
{
    gboolean one = g_getenv("PARLOUR_SIMULATION_SEED") != NULL;
    guint32 first = number_from("PARLOUR_SIMULATION_SEED", 0);
    guint32 runs = number_from("PARLOUR_SIMULATION_RUNS", one ? 1 : USUAL_RUNS);
    Coverage coverage = {0};
    g_set_printerr_handler(on_failure);
    for (current_seed = first; current_seed < first + runs; current_seed++)
        simulate(current_seed, runs == 1, &coverage);
    assert_met("runs", runs);
    if (!one)
        assert_covered(&coverage);
}

/* A million runs have met each of these once. */
static void test_rare_runs(void)
{
    static const guint32 seeds[] = {27507,  72132,  78539,  93754,  516250,
                                    611612, 805765, 872677, 958659, 989328};
    g_set_printerr_handler(on_failure);
    for (gsize i = 0; i < G_N_ELEMENTS(seeds); i++)
        simulate(current_seed = seeds[i], FALSE, &(Coverage){0});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/simulation/every-result-is-fair", test_every_result_is_fair);
    g_test_add_func("/simulation/rare-runs", test_rare_runs);
    return g_test_run();
}
