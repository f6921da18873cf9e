#include "src/ai/server/gomocup.h"

#include "engine/rules/opening.h"

/* Untranslated file: its text is the protocol's. */

enum {
    /* What the process needs beside its tables: code, libraries, weights and stacks. */
    PROCESS_MEMORY = 14 << 20,
    THREAD_MEMORY = 1 << 20,
    LEAST_TABLE_MEMORY = 4 << 20,
    ACTIONS_IN_A_TURN = 3, /* of an opening, usually */
};

void stones_add(Stones *stones, int point, gboolean own)
{
    stones->at[stones->count].point = point;
    stones->at[stones->count++].own = own;
}

/* The counts tell the colours, unless a pass was left out. Then the first stone is Black's. */
Position gomocup_position(const Gomocup *cup)
{
    const Stones *stones = &cup->stones;
    int lead = 0;
    for (int i = 0; i < stones->count; i++)
        lead += stones->at[i].own ? 1 : -1;
    Position position = position_empty(cup->game, cup->size);
    position.turn = lead == 0 || (lead != -1 && stones->at[0].own) ? COLOUR_BLACK : COLOUR_WHITE;
    for (int i = 0; i < stones->count; i++) {
        if (stones->at[i].point == POINT_NONE)
            continue;
        position.cells[stones->at[i].point] =
            (uint8_t)(stones->at[i].own ? position.turn : colour_other(position.turn));
        position.stones++;
    }
    position_judge(&position);
    return position;
}

static void announce_offers(const Gomocup *cup, Position *position)
{
    if (position_phase(position) == PHASE_COUNT)
        position_apply(position, (Action){ACTION_COUNT, cup->offers});
}

gboolean gomocup_replay_opening(const Gomocup *cup, const Opening *opening, Position *position)
{
    *position = position_start(cup->game, cup->size);
    position->opening = opening;
    for (int i = 0; i < cup->stones.count; i++) {
        if (position_phase(position) == PHASE_CHOOSE &&
            position_apply(position, (Action){ACTION_ADD2, POINT_NONE}) != REFUSAL_NONE)
            position_apply(position, (Action){ACTION_STAY, POINT_NONE});
        if (position_apply(position, action_at(position, cup->stones.at[i].point)) != REFUSAL_NONE)
            return FALSE;
        announce_offers(cup, position);
    }
    return TRUE;
}

static gboolean has_clock(const Gomocup *cup)
{
    return cup->info[INFO_TIME_LEFT] != UNSET && cup->info[INFO_TIME_LEFT] < G_MAXINT32;
}

static SearchRequest request_for(Server *server, const Position *position)
{
    const Gomocup *cup = server->state;
    const double *info = cup->info;
    double seconds =
        info[INFO_TURN_TIME] == UNSET ? 0 : seconds_with_margin(info[INFO_TURN_TIME] / 1000);
    if (info[INFO_MATCH_TIME] != 0 && has_clock(cup)) {
        double share = seconds_from_clock(position, info[INFO_TIME_LEFT] / 1000);
        seconds = seconds > 0 ? MIN(seconds, share) : share;
    }
    SearchRequest request = server_request(server, seconds);
    if (info[INFO_THREADS] >= 1)
        request.threads = (int)MIN(info[INFO_THREADS], g_get_num_processors());
    if (info[INFO_DEPTH] >= 1 && info[INFO_DEPTH] < SEARCH_MAX_LINE)
        request.depth = (int)info[INFO_DEPTH];
    if (info[INFO_NODES] >= 1)
        request.nodes = (guint64)MIN(info[INFO_NODES], (double)G_MAXINT64);
    return request;
}

static gsize memory_for(const Gomocup *cup, const SearchRequest *request)
{
    double memory = (double)builtin_engine_usual_memory(request->level);
    if (cup->info[INFO_TABLE_KIB] > 0)
        memory = CLAMP(cup->info[INFO_TABLE_KIB], LEAST_TABLE_MEMORY >> 10, 1 << MAX_TABLE_POWER) *
                 1024.0;
    double room =
        cup->info[INFO_MEMORY] - PROCESS_MEMORY - (double)THREAD_MEMORY * request->threads;
    return (gsize)(cup->info[INFO_MEMORY] > 0 ? CLAMP(room, 1, memory) : memory);
}

static gboolean think(Server *server, const Position *position, const SearchRequest *request,
                      Action *action)
{
    Gomocup *cup = server->state;
    gsize memory = memory_for(cup, request);
    if (memory != server->builtin.memory)
        builtin_engine_clear(&server->builtin);
    server->builtin.memory = memory;

    SearchResult result;
    double began = search_now();
    if (!builtin_engine_think(&server->builtin, position, request, &result, NULL)) {
        server_say(server, "ERROR there is too little memory");
        return FALSE;
    }
    if (has_clock(cup))
        cup->info[INFO_TIME_LEFT] =
            MAX(cup->info[INFO_TIME_LEFT] - (search_now() - began) * 1000, 0);
    *action = result.action;
    return TRUE;
}

int gomocup_act(Server *server, Position *position, Action *actions, int most)
{
    SearchRequest request = request_for(server, position);
    request.seconds /= MAX(position->offers_due, ACTIONS_IN_A_TURN);
    request.seed = g_random_int();
    Colour seat = position_actor(position);
    int count = 0;
    for (; count < most && position_actor(position) == seat; count++) {
        if (!think(server, position, &request, &actions[count]))
            return 0;
        position_apply(position, actions[count]);
    }
    return count;
}

/* Not every manager takes a pass. If every point is forbidden, one of them has to do. */
static int point_for_pass(const Position *position)
{
    int chosen = POINT_NONE;
    for (int point = 0; point < position->size * position->size; point++)
        if (position->cells[point] == COLOUR_NONE &&
            (chosen == POINT_NONE || position_is_forbidden(position, chosen)))
            chosen = point;
    return chosen;
}

void gomocup_move(Server *server)
{
    Gomocup *cup = server->state;
    Position position = gomocup_position(cup);
    SearchRequest request = request_for(server, &position);
    Action action;
    if (position.winner != WINNER_NONE) {
        server_say(server, "ERROR %s", refusal_text(REFUSAL_GAME_OVER));
    } else if (think(server, &position, &request, &action)) {
        int point = action.kind == ACTION_POINT ? action.point : point_for_pass(&position);
        stones_add(&cup->stones, point, TRUE);
        server_say(server, "%s", pair_token(cup->size, point).text);
    }
}
