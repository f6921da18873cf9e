/* The Gomocup protocol. Its board holds the engine's own stones and the opponent's, not colours,
 * and the manager is the referee: any stone may be put on any empty point. */
#include "engine/rules/opening.h"
#include "src/engines/service.h"

/* Untranslated file: its text is the protocol's. */

enum {
    /* What the process needs beside its tables: code, libraries, weights and stacks. */
    PROCESS_MEMORY = 14 << 20,
    THREAD_MEMORY = 1 << 20,
    SWAP2_STONES = 3,
    SWAP2_MOST_STONES = 5,
};

/* END must be obeyed within a second, but a script sends it right after its question. */
static const double parting_seconds = 0.7;
static const double unset = -1;

typedef enum { READING_COMMANDS, READING_BOARD, READING_SWAP2 } Reading;

typedef struct {
    int count;
    struct {
        int point;
        gboolean own;
    } at[BOARD_MAX_POINTS];
} Stones;

typedef struct {
    int size; /* 0 before START */
    Stones stones;
    const Game *game; /* NULL under a rule that we do not play */

    Reading reading;
    Stones listed;
    const char *list_error;

    double turn_time, match_time, time_left, memory; /* as INFO gave them, or unset */
    const char *info_error;                          /* for the next command that has a reply */
} Gomocup;

/* Replies and gives NULL, or gives the error message. */
typedef const char *(*Handler)(Server *server, Span arguments);

static void begin(Server *server)
{
    Gomocup *cup = server->state;
    cup->game = protocol_game(PROTOCOL_GOMOCUP, 0);
    cup->turn_time = cup->match_time = cup->time_left = unset;
}

static int stones_find(const Stones *stones, int point)
{
    int index = stones->count - 1;
    while (index >= 0 && stones->at[index].point != point)
        index--;
    return index;
}

static void stones_add(Stones *stones, int point, gboolean own)
{
    stones->at[stones->count].point = point;
    stones->at[stones->count++].own = own;
}

static const char *point_take(const Gomocup *cup, Span *text, int *point)
{
    Refusal refusal = pair_take(text, cup->size, point);
    if (refusal == REFUSAL_UNREADABLE)
        return "a point is x,y";
    return refusal == REFUSAL_NONE ? NULL : "that point is off the board";
}

static const char *empty_point_take(const Gomocup *cup, const Stones *stones, Span *text,
                                    int *point)
{
    const char *error = point_take(cup, text, point);
    return error || stones_find(stones, *point) < 0 ? error : refusal_text(REFUSAL_OCCUPIED);
}

/* The counts tell the colours, unless somebody has passed. Then the first stone is Black's. */
static Position position_of(const Gomocup *cup)
{
    const Stones *stones = &cup->stones;
    int lead = 0;
    for (int i = 0; i < stones->count; i++)
        lead += stones->at[i].own ? 1 : -1;
    Position position = position_empty(cup->game, cup->size);
    position.turn = lead == 0 || (lead != -1 && stones->at[0].own) ? COLOUR_BLACK : COLOUR_WHITE;
    for (int i = 0; i < stones->count; i++)
        position.cells[stones->at[i].point] =
            (uint8_t)(stones->at[i].own ? position.turn : colour_other(position.turn));
    position.stones = stones->count;
    position_judge(&position);
    return position;
}

static SearchRequest request_for(Server *server, const Position *position)
{
    const Gomocup *cup = server->state;
    double seconds = cup->turn_time == unset ? 0 : seconds_with_margin(cup->turn_time / 1000);
    if (cup->match_time != 0 && cup->time_left != unset && cup->time_left < G_MAXINT32) {
        double share = seconds_from_clock(position, cup->time_left / 1000);
        seconds = seconds > 0 ? MIN(seconds, share) : share;
    }
    return server_request(server, seconds);
}

static gboolean think(Server *server, const Position *position, const SearchRequest *request,
                      Action *action)
{
    Gomocup *cup = server->state;
    gsize memory = thinker_usual_memory(request->level);
    double room = cup->memory - PROCESS_MEMORY - (double)THREAD_MEMORY * request->threads;
    if (cup->memory > 0 && room < (double)memory)
        memory = (gsize)MAX(room, 1);
    if (memory != server->thinker.memory)
        thinker_clear(&server->thinker);
    server->thinker.memory = memory;

    SearchResult result;
    double began = search_now();
    if (!thinker_think(&server->thinker, position, request, &result, NULL)) {
        server_say(server, "ERROR there is too little memory");
        return FALSE;
    }
    if (cup->time_left != unset && cup->time_left < G_MAXINT32)
        cup->time_left = MAX(cup->time_left - (search_now() - began) * 1000, 0);
    *action = result.action;
    return TRUE;
}

/* The protocol has no pass. If every point is forbidden, one of them has to do. */
static int point_for_pass(const Position *position)
{
    int chosen = POINT_NONE;
    for (int point = 0; point < position->size * position->size; point++)
        if (position->cells[point] == COLOUR_NONE &&
            (chosen == POINT_NONE || position_is_forbidden(position, chosen)))
            chosen = point;
    return chosen;
}

static void move(Server *server)
{
    Gomocup *cup = server->state;
    Position position = position_of(cup);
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

/* Acts until it is the other player's turn. Only taking Black places no stone. */
static void play_swap2(Server *server)
{
    Gomocup *cup = server->state;
    Stones *stones = &cup->stones;
    Position position = position_start(cup->game, cup->size);
    position.opening = &opening_swap2;
    for (int i = 0; i < stones->count; i++) {
        if (i == SWAP2_STONES)
            position_apply(&position, (Action){ACTION_ADD2, POINT_NONE});
        position_apply(&position, (Action){ACTION_POINT, stones->at[i].point});
    }

    SearchRequest request = request_for(server, &position);
    request.seconds /= SWAP2_STONES;
    request.seed = g_random_int();
    Colour seat = position_actor(&position);
    g_autoptr(GString) reply = g_string_new(NULL);
    for (Action action; position_actor(&position) == seat; position_apply(&position, action)) {
        if (!think(server, &position, &request, &action))
            return;
        if (action.kind == ACTION_POINT) {
            stones_add(stones, action.point, FALSE);
            g_string_append_printf(reply, " %s", pair_token(cup->size, action.point).text);
        }
    }
    for (int i = 0; i < stones->count; i++)
        stones->at[i].own = position.cells[stones->at[i].point] == position_holder(&position, seat);
    server_say(server, "%s", reply->len ? reply->str + 1 : "SWAP");
}

static const char *on_restart(Server *server, Span arguments)
{
    Gomocup *cup = server->state;
    cup->stones.count = 0;
    cup->time_left = cup->match_time;
    server_say(server, "OK");
    return NULL;
}

static const char *start(Server *server, int size)
{
    if (!game_has_size(protocol_game(PROTOCOL_GOMOCUP, 0), size))
        return "unsupported board size";
    ((Gomocup *)server->state)->size = size;
    return on_restart(server, (Span){0});
}

static const char *on_start(Server *server, Span arguments)
{
    int size = span_take_number(&arguments);
    return start(server, span_is_empty(arguments) ? size : 0);
}

static const char *on_rectstart(Server *server, Span arguments)
{
    int width = span_take_number(&arguments);
    if (!span_take_byte(&arguments, ',') || span_take_number(&arguments) != width)
        return "rectangular boards are not supported";
    return start(server, width);
}

static const char *on_begin(Server *server, Span arguments)
{
    if (((Gomocup *)server->state)->stones.count > 0)
        return "the board is not empty";
    server_begin_job(server, move);
    return NULL;
}

static const char *place(Gomocup *cup, Span text, gboolean own, int *point)
{
    const char *error = empty_point_take(cup, &cup->stones, &text, point);
    if (!error && !span_is_empty(text))
        return "a point is x,y";
    if (!error)
        stones_add(&cup->stones, *point, own);
    return error;
}

static const char *on_turn(Server *server, Span arguments)
{
    int point;
    const char *error = place(server->state, arguments, FALSE, &point);
    if (!error)
        server_begin_job(server, move);
    return error;
}

static const char *on_play(Server *server, Span arguments)
{
    Gomocup *cup = server->state;
    int point;
    const char *error = place(cup, arguments, TRUE, &point);
    if (!error)
        server_say(server, "%s", pair_token(cup->size, point).text);
    return error;
}

static const char *on_takeback(Server *server, Span arguments)
{
    Gomocup *cup = server->state;
    Stones *stones = &cup->stones;
    int point;
    const char *error = point_take(cup, &arguments, &point);
    int index = error ? -1 : stones_find(stones, point);
    if (index < 0)
        return error ? error : "that point is empty";
    for (stones->count--; index < stones->count; index++)
        stones->at[index] = stones->at[index + 1];
    server_say(server, "OK");
    return NULL;
}

static const char *on_done(Server *server, Span arguments)
{
    Gomocup *cup = server->state;
    int count = cup->listed.count;
    if (cup->reading == READING_COMMANDS)
        return "DONE without BOARD";
    if (cup->list_error)
        return cup->list_error;
    if (cup->reading == READING_SWAP2 && count != 0 && count != SWAP2_STONES &&
        count != SWAP2_MOST_STONES)
        return "SWAP2BOARD takes 0, 3 or 5 stones";
    cup->stones = cup->listed;
    server_begin_job(server, cup->reading == READING_SWAP2 ? play_swap2 : move);
    return NULL;
}

static const char *list_stone(Gomocup *cup, Span line)
{
    int point, owner = 1;
    const char *error = empty_point_take(cup, &cup->listed, &line, &point);
    if (error)
        return error;
    if (cup->reading == READING_BOARD)
        owner = span_take_byte(&line, ',') ? span_take_number(&line) : 0;
    if (owner != 1 && owner != 2)
        return owner == 3 ? "continuous games are not supported" : "a stone is x,y,1 or x,y,2";
    stones_add(&cup->listed, point, owner == 1);
    return NULL;
}

static const char *on_about(Server *server, Span arguments)
{
    server_say(server, "name=\"Parlour\", version=\"%s\"", PACKAGE_VERSION);
    return NULL;
}

static void read_info(Server *server, Span arguments)
{
    Gomocup *cup = server->state;
    double rule = unset, threads = unset;
    const struct {
        const char *key;
        double *value;
    } keys[] = {
        {"timeout_turn", &cup->turn_time},
        {"timeout_match", &cup->match_time},
        {"time_left", &cup->time_left},
        {"max_memory", &cup->memory},
        {"rule", &rule},
        {"thread_num", &threads},
    };
    Span key = word_take(&arguments);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        double value;
        if (span_is(key, keys[i].key) && number_take(&arguments, &value))
            *keys[i].value = MAX(value, 0);
        else if (span_is(key, keys[i].key))
            cup->info_error = "an INFO value is not a number";
    }
    if (span_is(key, "timeout_match"))
        cup->time_left = cup->match_time;
    if (rule != unset)
        cup->game = protocol_game(PROTOCOL_GOMOCUP, (int)MIN(rule, G_MAXINT));
    if (threads >= 1)
        server->limits.threads = (int)MIN(threads, g_get_num_processors());
}

static const char *why_not_ready(const Gomocup *cup)
{
    if (cup->size == 0)
        return "START comes first";
    if (!cup->game)
        return "unsupported rule";
    return game_has_size(cup->game, cup->size) ? NULL : "unsupported board size for this rule";
}

static void answer(Server *server, Span name, Span arguments)
{
    static const struct {
        const char *name;
        Handler handler;
        gboolean needs_board;
    } commands[] = {
        {"start", on_start},       {"rectstart", on_rectstart},     {"restart", on_restart, TRUE},
        {"begin", on_begin, TRUE}, {"turn", on_turn, TRUE},         {"done", on_done, TRUE},
        {"play", on_play, TRUE},   {"takeback", on_takeback, TRUE}, {"about", on_about},
    };
    Gomocup *cup = server->state;
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (!span_is(name, commands[i].name))
            continue;
        const char *error = g_steal_pointer(&cup->info_error);
        if (!error && commands[i].needs_board)
            error = why_not_ready(cup);
        if (error || (error = commands[i].handler(server, arguments)))
            server_say(server, "ERROR %s", error);
        return;
    }
    server_say(server, "UNKNOWN command");
}

static void obey(Server *server, Span line)
{
    Gomocup *cup = server->state;
    Span arguments = line, name = word_take(&arguments);
    gboolean hurry = span_is(name, "yxstop");
    server->ended = span_is(name, "end");
    server_await(server, hurry ? 0 : server->ended ? parting_seconds : MAX_THINKING_SECONDS);
    if (hurry || server->ended)
        return;

    if (span_is(name, "info")) {
        read_info(server, arguments);
    } else if (span_is(name, "board") || span_is(name, "swap2board")) {
        cup->reading = span_is(name, "board") ? READING_BOARD : READING_SWAP2;
        cup->listed.count = 0;
        cup->list_error = NULL;
    } else if (cup->reading == READING_COMMANDS || span_is(name, "done")) {
        answer(server, name, arguments);
        cup->reading = READING_COMMANDS;
    } else if (!cup->list_error) {
        cup->list_error = list_stone(cup, line);
    }
}

const Service service_gomocup = {sizeof(Gomocup), begin, obey, "ERROR line too long", "END"};
