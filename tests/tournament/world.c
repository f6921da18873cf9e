#include "tests/tournament/world.h"

#include "src/match/proof.h"

enum { HORIZON_MS = 240000, HELPERS = 3, GOSSIP_TICKS = 3, SAVE_CLOCK_MS = 10000 };

static int draw(World *world, int count)
{
    return network_random(&world->network, count);
}

static gboolean talk(const World *world, int a, int b)
{
    return has(world->network.sends[a], b) && has(world->network.sends[b], a);
}

static void add_game(World *world, const PairedGame *paired)
{
    Winner winner = (Winner)(draw(world, 5) % 3);
    g_assert_cmpuint(paired->number, <, MOST_GAMES);
    world->games[paired->number] = (SimulatedGame){
        world->ledger->entries->len,
        NEVER,
        NEVER,
        NEVER,
        .starts_at = world->now + (Milliseconds)world->tournament->countdown * 1000,
        .ticks_left = 5 + draw(world, 45),
        .winner = winner,
        .ender = (Colour)draw(world, 2),
    };
}

void world_append(World *world, LedgerEntry entry)
{
    const Tournament *tournament = world->tournament;
    guint known = tournament->games->len, length = world->ledger->entries->len + 1;
    g_autoptr(GError) error = NULL;
    entry.run = world->director.run;
    world->will_append(world, &entry);
    ledger_append(world->ledger, &entry, &world->organiser, world->date, &error);
    g_assert_no_error(error);

    if (entry.kind == LEDGER_CLOSE)
        world->closed_at = length;
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        SimulatedGame *game = &world->games[i];
        if (i >= known)
            add_game(world, paired);
        game->decided_at = MIN(game->decided_at, paired->basis != BASIS_PENDING ? length : NEVER);
        game->recorded_at = MIN(game->recorded_at, paired->game ? length : NEVER);
        game->final_at =
            MIN(game->final_at, paired->final || paired->basis == BASIS_BYE ? length : NEVER);
    }
}

static void enter(World *world, int number)
{
    const SimulatedPlayer *player = &world->players[number];
    LedgerEntry entry = {LEDGER_ENTER, .key = player->signer.key, .name = {(char)('A' + number)},
                         .elsewhere = player->machine != ORGANISERS_MACHINE};
    Hash consent = ledger_consent(world->tournament, &entry.key, entry.name);
    entry.consent = signature_make(&player->signer, SIGNED_ENTRANT, &consent);
    world_append(world, entry);
}

/* The first entry is made by hand, since the ledger would put a random number in it. */
static void create(World *world, guint32 seed)
{
    static const char *const all_options[] = {
        "gomoku size=9 clock=1+0 format=swiss rounds=2",
        "gomoku size=9 clock=1+0 format=swiss rounds=3",
        "gomoku size=9 clock=1+0 format=arena minutes=3",
        "gomoku size=9 clock=1+0 format=round-robin",
    };
    LedgerEntry entry = {LEDGER_CREATE, .previous = hash_of(&seed, sizeof seed),
                         .date = world->date, .key = world->organiser.key, .name = "Teacher"};
    const char *options = all_options[draw(world, world->player_count <= 4 ? 4 : 3)];
    g_assert_true(tournament_options_parse(&entry.options, "Cup", options, NULL));
    g_autoptr(GBytes) bytes = ledger_entry_sign(&entry, &world->organiser);
    g_assert_true(ledger_receive(world->ledger, bytes, NULL));
}

void world_init(World *world, guint32 seed, void (*will_append)(World *, const LedgerEntry *))
{
    *world = (World){{.random = seed},
                     .date = 1700000000,
                     .ledger = ledger_new(NULL),
                     .closed_at = NEVER,
                     .will_append = will_append};
    world->tournament = &world->ledger->tournament;
    world->player_count = 2 + draw(world, MOST_PLAYERS - 1);
    signer_from_seed(&world->organiser, &(Hash){{0xff}});
    create(world, seed);

    int bots = draw(world, MIN(3, world->player_count)), machines = 1;
    for (int number = 0; number < world->player_count; number++) {
        SimulatedPlayer *player = &world->players[number];
        machines += number >= bots && (machines == 1 || draw(world, 6) > 0);
        *player = (SimulatedPlayer){machines - 1, .claims = draw(world, 2), .latest = NO_GAME};
        player->leaves_at = draw(world, 12) ? FOR_GOOD : draw(world, HORIZON_MS);
        signer_from_seed(&player->signer, &(Hash){{number + 1}});
        enter(world, number);
    }
    network_plan(&world->network, machines, bots > 0, HORIZON_MS);
    director_init(&world->director, world->tournament, 0, world->now);
    world_append(world, (LedgerEntry){LEDGER_START, .rounds = world->tournament->options.rounds});
}

void world_clear(World *world)
{
    for (guint i = 0; i < world->tournament->games->len; i++)
        g_clear_pointer(&world->games[i].match, match_free);
    ledger_free(world->ledger);
}

/* Games */

static const SimulatedPlayer *seated(const World *world, const PairedGame *paired, Colour seat)
{
    return &world->players[paired->pair.players[seat]];
}

static void sign(World *world, const PairedGame *paired, Colour seat, EntryKind kind,
                 const char *text)
{
    Match *match = world->games[paired->number].match;
    Entry entry;
    g_assert_true(match_draft(match, seat, kind, text, &entry, NULL));
    entry_sign(&entry, &seated(world, paired, seat)->signer);
    g_assert_true(match_receive(match, &entry, NULL));
}

static void end_game(World *world, const PairedGame *paired, SimulatedGame *game)
{
    const Signer *black = &seated(world, paired, COLOUR_BLACK)->signer;
    const Signer *white = &seated(world, paired, COLOUR_WHITE)->signer;
    Header header = {.keys = {black->key, white->key},
                     .names = {"Black", "White"},
                     .terms = world->tournament->options.terms,
                     .tournament = world->tournament->id,
                     .game_number = paired->number};
    g_autoptr(GBytes) bytes = header_encode(&header);
    Hash id = hash_of_bytes(bytes);
    Signature signatures[] = {signature_make(black, SIGNED_HEADER, &id),
                              signature_make(white, SIGNED_HEADER, &id)};
    game->match = match_new(bytes, signatures, NULL);
    game->ended = TRUE;
    if (game->winner == WINNER_DRAW) {
        sign(world, paired, COLOUR_WHITE, ENTRY_OFFER, "draw");
        sign(world, paired, COLOUR_BLACK, ENTRY_AGREE, "draw");
    } else {
        sign(world, paired, colour_other((Colour)game->winner), ENTRY_RESIGN, "");
    }
}

static gboolean plays_on(const World *world, const SimulatedGame *game,
                         const SimulatedPlayer *player)
{
    return world_runs(world, player->machine) && player->length >= game->paired_at &&
           player->length < MIN(game->decided_at, world->closed_at) &&
           (game->exists || world->now < player->leaves_at);
}

/* The last move can be made with no link, and the result is signed even after a forfeit. */
static void play(World *world, const PairedGame *paired)
{
    SimulatedGame *game = &world->games[paired->number];
    const SimulatedPlayer *black = seated(world, paired, COLOUR_BLACK);
    const SimulatedPlayer *white = seated(world, paired, COLOUR_WHITE);
    gboolean together = talk(world, black->machine, white->machine);
    if (game->ended && together) {
        sign(world, paired, COLOUR_BLACK, ENTRY_RESULT, winner_word(game->winner));
        sign(world, paired, COLOUR_WHITE, ENTRY_RESULT, winner_word(game->winner));
        game->final = TRUE;
    } else if (game->ticks_left == 0) {
        if (!game->ended && plays_on(world, game, seated(world, paired, game->ender)))
            end_game(world, paired, game);
    } else if (together && world->now >= game->starts_at && plays_on(world, game, black) &&
               plays_on(world, game, white)) {
        game->exists = TRUE;
        game->met_at = world->now;
        game->ticks_left--;
    }
}

/* Entrants */

static void fetch_log(World *world, int number)
{
    SimulatedPlayer *player = &world->players[number];
    if (player->length == world->ledger->entries->len)
        return;
    if (talk(world, player->machine, ORGANISERS_MACHINE))
        player->length = world->ledger->entries->len;
    for (int other = 0; world->now / TICK_MS % GOSSIP_TICKS == 0 && other < world->player_count;
         other++)
        if (talk(world, player->machine, world->players[other].machine))
            player->length = MAX(player->length, world->players[other].length);
    for (guint i = player->latest + 1; i < world->tournament->games->len; i++)
        if (world->games[i].paired_at <= player->length &&
            paired_game_seat_of(tournament_game(world->tournament, i), number) != COLOUR_NONE)
            player->latest = i;
}

/* Whether one message gets to the organiser, by way of others if need be. */
static gboolean delivers(World *world, SimulatedPlayer *player)
{
    const Network *network = &world->network;
    if (has(network->linked[player->machine], ORGANISERS_MACHINE))
        return has(network->sends[player->machine], ORGANISERS_MACHINE);
    gboolean arrives = FALSE;
    for (int tried = 0, asked = 0; tried < world->player_count && asked < HELPERS; tried++) {
        player->helper = (player->helper + 1) % world->player_count;
        const SimulatedPlayer *helper = &world->players[player->helper];
        if (helper == player || !has(network->linked[player->machine], helper->machine))
            continue;
        asked++;
        arrives |= has(network->sends[player->machine], helper->machine) &&
                   has(network->sends[helper->machine], ORGANISERS_MACHINE);
    }
    world->relayed += arrives;
    return arrives && player->length < world->closed_at;
}

static PlayerReport report_of(const World *world, int number)
{
    const SimulatedPlayer *player = &world->players[number];
    const SimulatedGame *game = player->latest == NO_GAME ? NULL : &world->games[player->latest];
    if (!game || game->decided_at <= player->length)
        return (PlayerReport){player->latest, REPORTED_READY};
    const PairedGame *paired = tournament_game(world->tournament, player->latest);
    Colour seat = paired_game_seat_of(paired, number);
    gboolean linked = has(world->network.linked[player->machine],
                          seated(world, paired, colour_other(seat))->machine);
    if (game->final || (game->ended && game->ender == seat))
        return (PlayerReport){player->latest, REPORTED_ENDED, linked};
    if (!game->exists)
        return (PlayerReport){player->latest,
                              world->now < player->leaves_at ? REPORTED_READY : REPORTED_BUSY,
                              linked};
    return (PlayerReport){player->latest, REPORTED_PLAYING, game->met_at == world->now,
                          player->claims && world->now - game->met_at >= ABSENCE_MS};
}

static void hand_in(World *world, int number, const PairedGame *paired)
{
    SimulatedPlayer *player = &world->players[number];
    const SimulatedGame *game = &world->games[paired->number];
    Colour seat = paired_game_seat_of(paired, number);
    gboolean is_news =
        game->final || (game->ended && game->ender == seat && game->recorded_at > player->length);
    if (!is_news || !delivers(world, player) ||
        !director_accepts(&world->director, paired, game->match, seat))
        return;
    g_autoptr(GBytes) proof = proof_write(game->match);
    world_append(world, (LedgerEntry){LEDGER_RECORD, .proof = proof});
}

static void ask_to_enter_or_leave(World *world, int number)
{
    const SimulatedPlayer *player = &world->players[number];
    const Entrant *entrant = tournament_entrant(world->tournament, number);
    gboolean wanted = world->now < player->leaves_at;
    if (wanted == (entrant->status == ENTRANT_IN) || world->closed_at != NEVER ||
        player->length < world->ledger->entries->len ||
        !has(world->network.sends[player->machine], ORGANISERS_MACHINE))
        return;
    if (wanted)
        enter(world, number);
    else
        world_append(world,
                     (LedgerEntry){LEDGER_LEAVE, .player = number, .status = ENTRANT_WITHDREW});
}

static void attend_player(World *world, int number)
{
    SimulatedPlayer *player = &world->players[number];
    fetch_log(world, number);
    ask_to_enter_or_leave(world, number);
    PlayerReport report = report_of(world, number);
    gboolean pending = report.game_number != NO_GAME &&
                       world->games[report.game_number].decided_at > player->length;
    if ((pending || (world->now < player->leaves_at &&
                     tournament_entrant(world->tournament, number)->status == ENTRANT_IN)) &&
        world->closed_at == NEVER && delivers(world, player)) {
        gboolean elsewhere = player->machine != ORGANISERS_MACHINE;
        director_hear(&world->director, world->tournament, number, report, elsewhere, world->now);
        world->heard_from_elsewhere += elsewhere;
    }
    for (guint i = player->open_from; i < player->latest + 1; i++) {
        const PairedGame *paired = tournament_game(world->tournament, i);
        if (paired_game_seat_of(paired, number) != COLOUR_NONE &&
            world->games[i].final_at > player->length)
            hand_in(world, number, paired);
        else if (i == player->open_from)
            player->open_from++;
    }
}

/* The organiser */

static void step_date(World *world)
{
    world->date += TICK_MS / 1000;
    for (int i = 0; i < world->network.fault_count; i++) {
        const Fault *fault = &world->network.faults[i];
        if (fault->kind == FAULT_DATE &&
            (fault->from + TICK_MS - 1) / TICK_MS == world->now / TICK_MS)
            world->date += draw(world, 2000000) - 1000000;
    }
}

static void direct(World *world)
{
    Director *director = &world->director;
    for (int number = 0; number < world->player_count; number++)
        director->roll.players[number].unplugged =
            has(world->network.unplugged, ORGANISERS_MACHINE) &&
            world->players[number].machine != ORGANISERS_MACHINE;
    LedgerEntry entry;
    while (director_decide(director, world->ledger, world->now, &entry))
        world_append(world, entry);
    if (director->run - world->saved_run >= SAVE_CLOCK_MS)
        world->saved_run = director->run;
}

void world_tick(World *world)
{
    gboolean directs = world_runs(world, ORGANISERS_MACHINE);
    step_date(world);
    world->was_off |= has(world->network.off, ORGANISERS_MACHINE);
    if (directs && world->was_off) {
        director_init(&world->director, world->tournament, world->saved_run, world->now);
        world->was_off = FALSE;
        world->restarts++;
    }
    for (guint i = 0; i < world->tournament->games->len; i++)
        if (!world->games[i].final && tournament_game(world->tournament, i)->basis != BASIS_BYE)
            play(world, tournament_game(world->tournament, i));
    for (int number = 0; number < world->player_count; number++)
        if (world_runs(world, world->players[number].machine))
            attend_player(world, number);
    if (directs)
        direct(world);
}
