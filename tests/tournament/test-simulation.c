/* Seeded tournaments on a network that fails, judged by one who knows what really happened.
 * PARLOUR_SIMULATION_RUNS sets their number, and PARLOUR_SIMULATION_SEED the first seed. */
#include "src/tournament/standings.h"
#include "tests/tournament/world.h"

#include <sodium.h>

enum {
    USUAL_RUNS = 2000,
    NOTICED_MS = 30000, /* enough for a link to time out, be dialled again, and carry the log */
    ASKED_MS = 60000,   /* until an organiser who is told of a hold has a look round the room */

    /* Of a round, once the faults are over: a hold, a wait, and a game that both players leave. */
    LONGEST_ROUND_MS = 600000,
};

typedef enum {
    MET_RUNS,
    MET_GAMES,
    MET_FORFEITS,
    MET_CLAIMS,
    MET_DOUBLE_FORFEITS,
    MET_ABSENCES,
    MET_REPLACED,
    MET_LATE_RECORDS,
    MET_RESTARTS,
    MET_RELAYS,
    MET_OFFLINE,
    MET_ALONE,
    MET_LOST_MOST,
    MET_GO_ON,
    MET_KINDS,
} Met;

typedef struct {
    World world; /* first, so that one pointer serves for both */
    guint32 seed;
    guint64 *met;

    gboolean outage;             /* of the organiser's */
    gboolean parts[MOST_FAULTS]; /* a switch that took most players from the organiser */
    gboolean blind;              /* the organiser went on alone, and has heard nobody since */
    guint heard_then;
    gboolean reachable[MOST_PLAYERS]; /* by the organiser, if only through another */
    Milliseconds unreachable_at[MOST_PLAYERS];
    Milliseconds away_at[MOST_PLAYERS];
    Milliseconds there_at[MOST_PLAYERS]; /* when they had last been there for NOTICED_MS on end */
    Milliseconds fault_at, round_at, forfeit_at, busy_at, awake;
    Hold hold;
} Judge;

static void describe(const World *world)
{
    for (int i = 0; i < world->network.fault_count; i++) {
        const Fault *fault = &world->network.faults[i];
        g_printerr("fault %d of machine %d (others %#x) from %d s to %d s\n", fault->kind,
                   fault->machine, fault->others, (int)(fault->from / 1000),
                   (int)MIN(fault->until / 1000, G_MAXINT));
    }
    for (int number = 0; number < world->player_count; number++)
        g_printerr("player %d on machine %d: status %d, heard at %d s\n", number,
                   world->players[number].machine,
                   tournament_entrant(world->tournament, number)->status,
                   (int)(world->director.roll.players[number].heard_at / 1000));
    for (guint i = 0; i < world->tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(world->tournament, i);
        g_printerr("game %u, %d against %d from %d s: basis %d, begun %d, ended %d, final %d\n", i,
                   paired->pair.players[0], paired->pair.players[1],
                   (int)(world->games[i].starts_at / 1000), paired->basis, world->games[i].exists,
                   world->games[i].ended, world->games[i].final);
    }
}

static void require(const Judge *judge, gboolean holds, const char *rule)
{
    if (holds)
        return;
    describe(&judge->world);
    g_error("seed %u, after %d s: %s", judge->seed, (int)(judge->world.now / 1000), rule);
}

/* The truth */

static gboolean pass(const Network *network, int a, int b)
{
    return has(network->passes[a], b) && has(network->passes[b], a);
}

static gboolean is_reachable(const World *world, int machine)
{
    for (int between = 0; between < world->network.machines; between++)
        if (pass(&world->network, machine, between) &&
            pass(&world->network, between, ORGANISERS_MACHINE))
            return TRUE;
    return FALSE;
}

static gboolean takes_most(const Judge *judge, const Fault *fault)
{
    const World *world = &judge->world;
    int taken = 0, left = 0;
    for (int number = 0; number < world->player_count; number++) {
        int machine = world->players[number].machine;
        left += machine != ORGANISERS_MACHINE && !has(fault->others, machine);
        taken += has(fault->others, machine) &&
                 world->now - judge->unreachable_at[number] > NOTICED_MS &&
                 tournament_entrant(world->tournament, number)->status == ENTRANT_IN;
    }
    return taken >= 2 && taken > left;
}

static void survey_network(Judge *judge)
{
    const World *world = &judge->world;
    const Network *network = &world->network;
    judge->outage = has(network->faulty, ORGANISERS_MACHINE);
    for (int i = 0; i < network->fault_count; i++) {
        const Fault *fault = &network->faults[i];
        if (fault->kind == FAULT_SWITCH && fault_is_on(fault, world->now)) {
            judge->parts[i] |= world->now - fault->from < TICK_MS && takes_most(judge, fault);
            judge->outage |= judge->parts[i];
        }
    }
    for (int number = 0; number < world->player_count; number++)
        judge->reachable[number] = is_reachable(world, world->players[number].machine);
    judge->fault_at = world->now;
}

/* A player is away if their own machine fails, or if they have no way to an organiser who is not at
 * fault. One on the organiser's machine never is. */
static void note_who_is_there(Judge *judge)
{
    const World *world = &judge->world;
    judge->blind &= world->heard_from_elsewhere == judge->heard_then;
    for (int number = 0; number < world->player_count; number++) {
        int machine = world->players[number].machine;
        if (!judge->reachable[number] || !world_runs(world, ORGANISERS_MACHINE))
            judge->unreachable_at[number] = world->now;
        if (machine != ORGANISERS_MACHINE &&
            (has(world->network.faulty, machine) ||
             (!judge->reachable[number] && (!judge->outage || judge->blind))))
            judge->away_at[number] = world->now;
        if (world->now - judge->away_at[number] >= NOTICED_MS)
            judge->there_at[number] = world->now;
    }
    judge->awake += world_runs(world, ORGANISERS_MACHINE) ? TICK_MS : 0;
}

/* The rules */

static void require_away(const Judge *judge, int player, Milliseconds wait)
{
    require(judge,
            judge->world.now >= judge->world.players[player].leaves_at ||
                judge->there_at[player] - NOTICED_MS <= judge->world.now - wait,
            "a player who was there has lost by absence");
}

static void judge_forfeit(Judge *judge, const LedgerEntry *entry)
{
    const World *world = &judge->world;
    const PairedGame *paired = tournament_game(world->tournament, entry->game_number);
    const SimulatedGame *game = &world->games[entry->game_number];
    gboolean claimed = entry->winner != WINNER_NONE && game->exists &&
                       world->players[paired->pair.players[entry->winner]].claims;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        int player = paired->pair.players[seat];
        if (entry->winner != (Winner)seat)
            require_away(judge, player, claimed ? ABSENCE_MS : NO_SHOW_MS);
        require(judge,
                !game->final || world->now - judge->unreachable_at[player] < NOTICED_MS ||
                    world->now - judge->fault_at < NOTICED_MS,
                "a finished game is forfeited, though its record is in reach");
    }
    judge->met[entry->winner == WINNER_NONE ? MET_DOUBLE_FORFEITS
               : claimed                    ? MET_CLAIMS
                                            : MET_FORFEITS]++;
}

/* An arena's clock is saved every ten seconds, and stands while the organiser is not running. */
static void judge_arena_clock(const Judge *judge, const LedgerEntry *entry)
{
    Milliseconds length = (Milliseconds)judge->world.tournament->options.minutes * 60000;
    if (entry->kind == LEDGER_CLOSE)
        require(judge, judge->awake + (Milliseconds)MOST_FAULTS * TICK_MS >= length,
                "an arena has ended early");
    if (entry->kind == LEDGER_ROUND)
        require(judge,
                judge->awake <= length + (Milliseconds)judge->world.restarts * 10000 +
                                    (Milliseconds)MOST_FAULTS * TICK_MS,
                "an arena goes on past its time");
}

static void will_append(World *world, const LedgerEntry *entry)
{
    Judge *judge = (Judge *)world;
    if (entry->kind == LEDGER_FORFEIT)
        judge_forfeit(judge, entry);
    if (entry->kind == LEDGER_LEAVE && entry->status == ENTRANT_ABSENT) {
        require_away(judge, entry->player, NO_SHOW_MS);
        judge->met[MET_ABSENCES]++;
    }
    if (world->tournament->options.format == FORMAT_ARENA)
        judge_arena_clock(judge, entry);
    if (entry->kind == LEDGER_ROUND)
        judge->round_at = world->now;
    if (entry->kind == LEDGER_FORFEIT)
        judge->forfeit_at = world->now;
    judge->met[MET_LATE_RECORDS] += entry->kind == LEDGER_RECORD && world->closed_at != NEVER;
}

static void judge_progress(Judge *judge)
{
    const World *world = &judge->world;
    int free = 0;
    for (int number = 0; number < world->player_count; number++)
        free += world->now < world->players[number].leaves_at &&
                world->now - judge->unreachable_at[number] > NOTICED_MS &&
                tournament_entrant(world->tournament, number)->status == ENTRANT_IN;
    if (free < 2 || tournament_count_pending(world->tournament) > 0)
        judge->busy_at = world->now;
    require(judge, world->now - MAX(judge->busy_at, judge->fault_at) < NOTICED_MS,
            "two free players are left unpaired");
    require(judge, world->now - MAX(judge->round_at, judge->fault_at) < LONGEST_ROUND_MS,
            "a timed round does not end");
}

static void judge_agreement(Judge *judge)
{
    const World *world = &judge->world;
    g_autoptr(Ledger) copy = ledger_new(&world->tournament->id);
    for (guint i = 0; i < world->ledger->entries->len; i++)
        require(judge, ledger_receive(copy, world->ledger->entries->pdata[i], NULL),
                "an entry is refused");
    g_autoptr(GArray) ours = standings_of(world->tournament),
                      theirs = standings_of(&copy->tournament);
    for (guint i = 0; i < ours->len; i++) {
        const Place *a = &g_array_index(ours, Place, i), *b = &g_array_index(theirs, Place, i);
        require(judge,
                a->player == b->player && a->points == b->points && a->buchholz == b->buchholz &&
                    a->sonneborn_berger == b->sonneborn_berger,
                "the standings differ");
    }
    for (guint i = 0; i < copy->tournament.games->len; i++) {
        const PairedGame *paired = tournament_game(&copy->tournament, i);
        const SimulatedGame *game = &world->games[i];
        require(judge, paired->basis != BASIS_PENDING, "a game has no result");
        require(judge,
                game->ended ? paired->basis == BASIS_RECORD && paired->winner == game->winner
                            : !paired->game,
                "the log does not have the result that the players have");
        judge->met[MET_GAMES] += game->ended;
        judge->met[MET_REPLACED] += game->ended && paired->forfeited;
    }
}

/* The person who runs it */

/* They decide no game. They go on if the missing players have really gone, and finish a tournament
 * that all but one have left. */
static void organise(Judge *judge)
{
    static const Met holds[] = {
        [HOLD_OFFLINE] = MET_OFFLINE, [HOLD_ALONE] = MET_ALONE, [HOLD_LOST_MOST] = MET_LOST_MOST};
    World *world = &judge->world;
    Roll *roll = &world->director.roll;
    if (roll->hold != judge->hold && roll->hold != HOLD_NONE) {
        judge->met[holds[roll->hold]]++;
        /* A forfeit has taken away the organiser's last company, so its waits start again. */
        if (roll->hold == HOLD_ALONE && judge->forfeit_at == world->now)
            judge->round_at = world->now;
    }
    judge->hold = roll->hold;
    if (judge->outage || world->closed_at != NEVER)
        return;
    if (roll->hold != HOLD_NONE &&
        world->now - MAX(roll->held_since, judge->fault_at) >= ASKED_MS) {
        judge->blind = roll->hold == HOLD_ALONE;
        judge->heard_then = world->heard_from_elsewhere;
        roll_go_on(roll);
        judge->met[MET_GO_ON]++;
    }
    if (world->tournament->options.format != FORMAT_ARENA &&
        tournament_count_in(world->tournament) < 2 &&
        tournament_count_pending(world->tournament) == 0)
        world_append(world, (LedgerEntry){LEDGER_CLOSE});
}

static gboolean has_all_come_in(const World *world)
{
    for (int number = 0; number < world->player_count; number++)
        if (world->players[number].length < world->ledger->entries->len)
            return FALSE;
    return world->network.next_change == FOR_GOOD;
}

static void simulate(Judge *judge)
{
    World *world = &judge->world;
    world_init(world, judge->seed, will_append);
    for (; world->closed_at == NEVER; world->now += TICK_MS) {
        if (network_advance(&world->network, world->now))
            survey_network(judge);
        note_who_is_there(judge);
        world_tick(world);
        organise(judge);
        judge_progress(judge);
    }

    /* Afterwards everyone meets again. */
    network_mend(&world->network, world->now);
    for (int quiet = 0; quiet < 3; world->now += TICK_MS) {
        network_advance(&world->network, world->now);
        world_tick(world);
        quiet = has_all_come_in(world) ? quiet + 1 : 0;
    }
    judge_agreement(judge);
    judge->met[MET_RUNS]++;
    judge->met[MET_RESTARTS] += world->restarts;
    judge->met[MET_RELAYS] += world->relayed;
    world_clear(world);
}

static guint32 number_from(const char *variable, guint32 otherwise)
{
    const char *text = g_getenv(variable);
    return text ? (guint32)g_ascii_strtoull(text, NULL, 10) : otherwise;
}

static void test_every_result_is_fair(void)
{
    static const char *const names[MET_KINDS] = {
        "runs",
        "games played",
        "forfeits",
        "forfeits on a claim",
        "double forfeits",
        "players left out",
        "forfeits that a record replaced",
        "records after the close",
        "restarts of the organiser",
        "reports relayed",
        "holds, offline",
        "holds, alone",
        "holds, with most lost",
        "times that the organiser went on",
    };
    guint32 first = number_from("PARLOUR_SIMULATION_SEED", 0);
    guint32 runs = number_from("PARLOUR_SIMULATION_RUNS", USUAL_RUNS);
    guint64 met[MET_KINDS] = {0};
    g_autofree Judge *judge = g_new(Judge, 1);
    for (guint32 seed = first; seed - first < runs; seed++) {
        *judge = (Judge){.seed = seed, .met = met};
        simulate(judge);
    }

    /* A kind of trouble that the runs never met would make them prove nothing about it. */
    for (Met kind = 0; kind < MET_KINDS; kind++) {
        g_test_message("%s: %" G_GUINT64_FORMAT, names[kind], met[kind]);
        g_assert_cmpuint(met[kind], >, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    g_setenv("TZ", "UTC", TRUE); /* or each record has GLib look for the local zone */
    g_test_add_func("/simulation/every-result-is-fair", test_every_result_is_fair);
    return g_test_run();
}
