#include "tests/match/world.h"

enum { FIRST_BYSTANDER = 10, OPPONENTS_MACHINE = 2 };

static gboolean is_on_network(const Node *node)
{
    return !node->offline && !node->isolated;
}

static gboolean carries(const World *world, Colour sender)
{
    return is_on_network(&world->nodes[BLACK]) && is_on_network(&world->nodes[WHITE]) &&
           !world->nodes[sender].mute;
}

static Match *new_match(const World *world)
{
    Header header = {.date = world->date, .tournament = {{world->paired}}};
    return match_from(&world->nodes[BLACK].signer, &world->nodes[WHITE].signer, world->terms,
                      header);
}

static void send_all(World *world, Colour seat)
{
    Node *node = &world->nodes[seat], *other = &world->nodes[colour_other(seat)];
    PartyMessage message;
    while (party_next_message(&node->party, &message))
        if (node->link && node->link == other->link)
            g_array_append_val(other->inbox, message);
}

static void drop_link(World *world, Colour seat)
{
    Node *node = &world->nodes[seat];
    node->link = node->sent = node->arrived = node->read = 0;
    node->pinged = FALSE;
    g_array_set_size(node->inbox, 0);
    if (node->running)
        party_forget_link(&node->party, node_time(world, seat));
}

static void observe(World *world, Colour seat)
{
    Node *node = &world->nodes[seat];
    Party *party = &node->party;
    BoardUse board = party->on_board && !party_is_over(party) ? BOARD_FREE : node->board;
    Surroundings around = {board, node->offline, node->company.cut_off,
                           browsers_own_is_gone(&node->browsers, node_time(world, seat)),
                           node->browsers.outage ? node->browsers.silent_since : 0};
    party_observe(party, around, node_time(world, seat));
    if (party->on_board && !party_is_over(party))
        node->board = BOARD_FREE;
}

static void mind_links(World *world, Colour seat)
{
    Node *node = &world->nodes[seat];
    if (is_on_network(node) && world->bystanders) {
        node->met_others_at = world->now;
        node->lost_others = FALSE;
        company_meet(&node->company);
    }
    if (node->link && world->now - node->heard_at >= LINK_TIMEOUT_MS) {
        drop_link(world, seat);
        company_lose(&node->company, OPPONENTS_MACHINE, TRUE,
                     !world->bystanders || node->lost_others, node_time(world, seat));
    }
    if (!node->lost_others && world->now - node->met_others_at >= LINK_TIMEOUT_MS) {
        node->lost_others = TRUE;
        for (guint i = 0; i < world->bystanders; i++)
            company_lose(&node->company, FIRST_BYSTANDER + i, TRUE,
                         i + 1 == world->bystanders && !node->link, node_time(world, seat));
    }
}

static gboolean wants_link(const World *world, const Node *node)
{
    return !node->link || world->now - node->heard_at > SILENCE_MS + PING_OPPONENT_MS;
}

static void dial(World *world)
{
    const Node *black = &world->nodes[BLACK], *white = &world->nodes[WHITE];
    if (!node_is_awake(black) || !node_is_awake(white) || !carries(world, BLACK) ||
        !carries(world, WHITE) ||
        (black->link == white->link && !wants_link(world, black) && !wants_link(world, white)))
        return;
    world->links++;
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        drop_link(world, seat);
        world->nodes[seat].link = world->links;
    }
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        Node *node = &world->nodes[seat];
        node->heard_at = world->now;
        company_meet(&node->company);
        observe(world, seat);
        party_heard(&node->party, node_time(world, seat));
        party_greet(&node->party, node->party.around.board == BOARD_FREE, node_time(world, seat));
        send_all(world, seat);
    }
}

/* What has arrived waits for a sleeping program, as in a socket's buffer. */
static gboolean read_inbox(World *world, Colour seat)
{
    Node *node = &world->nodes[seat];
    if (carries(world, colour_other(seat)))
        node->arrived = world->slow ? MAX(node->sent, node->arrived) : node->inbox->len;
    if (!node_is_awake(node) || (node->read == node->arrived && !node->pinged))
        return FALSE;

    gboolean any = node->read < node->arrived;
    node->pinged = FALSE;
    node->heard_at = world->now;
    party_heard(&node->party, node_time(world, seat));
    while (node->read < node->arrived) {
        const PartyMessage *message = &g_array_index(node->inbox, PartyMessage, node->read++);
        const Entry *entry = &message->entry;
        if (message->kind == MESSAGE_ENTRY) {
            world->recovered += entry->author == seat;
            world->crossed += entry->author != seat && entry->kind != ENTRY_CLAIM &&
                              entry->seen < match_heads(node->party.match).entries[seat];
        }
        g_autoptr(GError) error = NULL;
        party_receive(&node->party, message, node_time(world, seat), &error);
        g_assert_no_error(error);
        observe(world, seat);
        send_all(world, seat);
    }
    if (any && node->read == node->inbox->len) {
        g_array_set_size(node->inbox, 0);
        node->sent = node->arrived = node->read = 0;
    }
    return any;
}

static void exchange(World *world)
{
    enum { MOST_ROUNDS = 20 };
    for (int round = 0; read_inbox(world, BLACK) + read_inbox(world, WHITE) > 0; round++)
        g_assert_cmpint(round, <, MOST_ROUNDS);
}

void world_settle(World *world)
{
    exchange(world);
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        if (node_is_awake(&world->nodes[seat])) {
            mind_links(world, seat);
            observe(world, seat);
            send_all(world, seat);
        }
    }
    dial(world);
    exchange(world);
}

static gboolean is_reached(const Node *node)
{
    return node_is_awake(node) && is_on_network(node) && node->party.on_board &&
           !node->party.unattended;
}

static void tick(World *world)
{
    if (world->before_tick)
        world->before_tick(world);
    world->now += TICK_MS;
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        Node *node = &world->nodes[seat], *other = &world->nodes[colour_other(seat)];
        other->sent = other->inbox->len;
        other->pinged |=
            node_is_awake(node) && node->link && node->link == other->link && carries(world, seat);
        if (world->witness && is_reached(node) && !is_reached(other))
            node_hear_witness(world, seat, (Interval){world->now - TICK_MS, world->now});
    }
    world_settle(world);
}

void world_pass(World *world, Milliseconds time)
{
    world_settle(world);
    for (; time > 0; time -= TICK_MS)
        tick(world);
}

gboolean world_is_calm(const World *world)
{
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        const Node *node = &world->nodes[seat];
        if (!node_is_awake(node) || !node->party.together || node->inbox->len > 0 ||
            node->party.origin + node->party.timeline.now != node_time(world, seat) ||
            !carries(world, seat) || !node->link ||
            node->link != world->nodes[colour_other(seat)].link)
            return FALSE;
    }
    return TRUE;
}

void world_begin(World *world)
{
    world->now = 0;
    for (Colour seat = BLACK; seat <= WHITE; seat++)
        world->nodes[seat] = (Node){.signer = signer_of(seat),
                                    .running = TRUE,
                                    .boot = 1,
                                    .booted = seat == BLACK ? -3600000 : -7777,
                                    .inbox = g_array_new(FALSE, FALSE, sizeof(PartyMessage))};
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        Node *node = &world->nodes[seat];
        node->party = party_new(new_match(world), seat, &node->signer, node_time(world, seat));
    }
    world_settle(world);
}

void world_end(World *world)
{
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        match_free(world->nodes[seat].party.match);
        g_array_unref(world->nodes[seat].inbox);
        g_clear_pointer(&world->nodes[seat].saved, g_bytes_unref);
    }
}

void node_kill(World *world, Colour seat)
{
    Node *node = &world->nodes[seat], *other = &world->nodes[colour_other(seat)];
    if (!node->running)
        return;
    node->saved = party_save(&node->party, node->boot);
    node->running = node->asleep = FALSE;
    node->browsers = (Browsers){0};
    if (node->link && node->link == other->link && carries(world, seat) && node_is_awake(other))
        drop_link(world, colour_other(seat));
    drop_link(world, seat);
}

void node_start(World *world, Colour seat)
{
    Node *node = &world->nodes[seat];
    if (node->running)
        return;
    g_autoptr(GBytes) saved = g_steal_pointer(&node->saved);
    node->party = party_restored(node->party.match, seat, &node->signer, saved,
                                 (Instant){node->boot, node_time(world, seat)}, 0);
    node->running = node->lost_others = TRUE;
    node->company = (Company){0};
}

void node_reboot(World *world, Colour seat, Milliseconds uptime)
{
    world->nodes[seat].boot++;
    world->nodes[seat].booted = world->now - uptime;
}

Backup node_back_up(World *world, Colour seat)
{
    const Node *node = &world->nodes[seat];
    return (Backup){match_entry_count(node->party.match), party_save(&node->party, node->boot)};
}

void node_restore(World *world, Colour seat, Backup backup)
{
    Node *node = &world->nodes[seat];
    Match *match = new_match(world);
    for (guint i = 0; i < backup.entries; i++)
        g_assert_true(match_receive(match, match_entry(node->party.match, i), NULL));
    match_free(node->party.match);
    node->party.match = match;
    g_clear_pointer(&node->saved, g_bytes_unref);
    node->saved = backup.saved;
}

void node_set_browsers(World *world, Colour seat, guint silent, Milliseconds silent_for)
{
    Milliseconds all[4] = {0};
    for (guint i = 0; i < silent; i++)
        all[i] = silent_for;
    browsers_update(&world->nodes[seat].browsers, all, G_N_ELEMENTS(all), 0,
                    node_time(world, seat));
    world_settle(world);
}

void node_hear_witness(World *world, Colour seat, Interval missing)
{
    Node *node = &world->nodes[seat];
    party_witness(&node->party, (Interval){missing.from - node->booted, missing.to - node->booted},
                  node_time(world, seat));
}

gboolean node_sign(World *world, Colour seat, EntryKind kind, const char *text)
{
    Party *party = &world->nodes[seat].party;
    gboolean done = party_sign(party, kind, text, node_time(world, seat), NULL);
    world_settle(world);
    return done;
}

gboolean node_claim(World *world, Colour seat)
{
    gboolean done = party_claim(&world->nodes[seat].party, node_time(world, seat), NULL);
    world_settle(world);
    return done;
}

void node_leave_board(World *world, Colour seat)
{
    party_leave_board(&world->nodes[seat].party, node_time(world, seat));
    world_settle(world);
}
