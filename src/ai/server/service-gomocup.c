/* The Gomocup protocol. */
#include "engine/rules/opening.h"
#include "src/ai/server/gomocup.h"

/* Untranslated file: its text is the protocol's. */

enum { SWAP2_STONES = 3, SWAP2_MOST_STONES = 5 };

/* END must be obeyed within a second, but a script sends it right after its question. */
static const double parting_seconds = 0.7;

static void begin(Server *server)
{
    Gomocup *cup = server->state;
    cup->game = protocol_game(PROTOCOL_GOMOCUP, 0);
    for (InfoKey key = 0; key < INFO_KEYS; key++)
        cup->info[key] = cup->fresh_info[key] = UNSET;
}

static int stones_find(const Stones *stones, int point)
{
    int index = stones->count - 1;
    while (index >= 0 && stones->at[index].point != point)
        index--;
    return index;
}

static const char *point_take(const Gomocup *cup, Span *text, int *point)
{
    Refusal refusal = pair_take(text, cup->size, point);
    if (refusal == REFUSAL_UNREADABLE)
        return "a point is x,y";
    return refusal == REFUSAL_NONE ? NULL : "that point is off the board";
}

/* Takes an empty point, or the -1,-1 of a pass. */
static const char *move_take(const Gomocup *cup, const Stones *stones, Span *text, int *point)
{
    *point = POINT_NONE;
    span_skip_space(text);
    if (span_starts(*text, gomocup_pass)) {
        span_take(text, strlen(gomocup_pass));
        gboolean again = stones->count > 0 && stones->at[stones->count - 1].point == POINT_NONE;
        return again ? "two passes end the game" : NULL;
    }
    const char *error = point_take(cup, text, point);
    return error || stones_find(stones, *point) < 0 ? error : refusal_text(REFUSAL_OCCUPIED);
}

/* Only taking Black places no stone. */
static void play_swap2(Server *server)
{
    Gomocup *cup = server->state;
    Stones *stones = &cup->stones;
    Position position;
    Action actions[SWAP2_STONES];
    if (!gomocup_replay_opening(cup, &opening_swap2, &position)) {
        server_say(server, "ERROR those stones do not fit the opening");
        return;
    }
    Colour seat = position_actor(&position);
    int count = gomocup_act(server, &position, actions, G_N_ELEMENTS(actions));
    g_autoptr(GString) reply = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        if (actions[i].kind == ACTION_POINT) {
            stones_add(stones, actions[i].point, FALSE);
            g_string_append_printf(reply, " %s", pair_token(cup->size, actions[i].point).text);
        }
    }
    for (int i = 0; i < stones->count; i++)
        stones->at[i].own = position.cells[stones->at[i].point] == position_holder(&position, seat);
    if (count > 0)
        server_say(server, "%s", reply->len ? reply->str + 1 : "SWAP");
}

static const char *on_restart(Server *server, Span arguments)
{
    Gomocup *cup = server->state;
    cup->stones.count = 0;
    cup->info[INFO_TIME_LEFT] =
        cup->clock_told ? cup->info[INFO_TIME_LEFT] : cup->info[INFO_MATCH_TIME];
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

/* Yixin-Board gives the height too. */
static const char *on_start(Server *server, Span arguments)
{
    int width = span_take_number(&arguments);
    int height = span_is_empty(arguments) ? width : span_take_number(&arguments);
    if (height >= 0 && height != width)
        return "rectangular boards are not supported";
    return start(server, span_is_empty(arguments) ? height : 0);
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
    server_begin_job(server, gomocup_move);
    return NULL;
}

static const char *place(Gomocup *cup, Span text, gboolean own, int *point)
{
    const char *error = move_take(cup, &cup->stones, &text, point);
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
        server_begin_job(server, gomocup_move);
    return error;
}

static const char *on_play(Server *server, Span arguments)
{
    Gomocup *cup = server->state;
    int point;
    const char *error = place(cup, arguments, TRUE, &point);
    if (!error)
        server_say(server, "%s",
                   point == POINT_NONE ? gomocup_pass : pair_token(cup->size, point).text);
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
    /* A pass that answered the stone goes with it. */
    int gone = index + 1 < stones->count && stones->at[index + 1].point == POINT_NONE ? 2 : 1;
    for (stones->count -= gone; index < stones->count; index++)
        stones->at[index] = stones->at[index + gone];
    server_say(server, "OK");
    return NULL;
}

static const char *on_board(Server *server, Span arguments)
{
    Gomocup *cup = server->state;
    cup->stones = cup->listed;
    server_begin_job(server, gomocup_move);
    return NULL;
}

static const char *on_swap2board(Server *server, Span arguments)
{
    Gomocup *cup = server->state;
    int count = cup->listed.count;
    if (count != 0 && count != SWAP2_STONES && count != SWAP2_MOST_STONES)
        return "SWAP2BOARD takes 0, 3 or 5 stones";
    cup->stones = cup->listed;
    server_begin_job(server, play_swap2);
    return NULL;
}

static const char *on_done(Server *server, Span arguments)
{
    return "DONE without BOARD";
}

static const char *list_stone(Gomocup *cup, Span line)
{
    int point, owner = 1;
    gboolean owned = cup->listing->list == LIST_STONES;
    const char *error = move_take(cup, &cup->listed, &line, &point);
    if (error || (!owned && point == POINT_NONE))
        return error ? error : "an opening has no pass";
    if (owned)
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

static void read_info(Gomocup *cup, Span arguments)
{
    static const char *const names[INFO_KEYS] = {
        [INFO_TURN_TIME] = "timeout_turn",
        [INFO_MATCH_TIME] = "timeout_match",
        [INFO_TIME_LEFT] = "time_left",
        [INFO_MEMORY] = "max_memory",
        [INFO_RULE] = "rule",
        [INFO_THREADS] = "thread_num",
        [INFO_DEPTH] = "max_depth",
        [INFO_NODES] = "max_node",
        [INFO_TABLE_KIB] = "hash_size",
    };
    Span name = word_take(&arguments);
    InfoKey key = 0;
    while (key < INFO_KEYS && !span_is(name, names[key]))
        key++;
    double value;
    if (key == INFO_KEYS)
        return;
    if (!number_take(&arguments, &value)) {
        cup->info_error = "an INFO value is not a number";
        return;
    }
    cup->fresh_info[key] = MAX(value, 0);
    if (key == INFO_MATCH_TIME)
        cup->fresh_info[INFO_TIME_LEFT] = cup->fresh_info[key];
}

static void adopt_info(Gomocup *cup)
{
    cup->clock_told = cup->fresh_info[INFO_TIME_LEFT] != UNSET;
    for (InfoKey key = 0; key < INFO_KEYS; key++) {
        if (cup->fresh_info[key] != UNSET)
            cup->info[key] = cup->fresh_info[key];
        cup->fresh_info[key] = UNSET;
    }
    cup->game = protocol_game(PROTOCOL_GOMOCUP, (int)CLAMP(cup->info[INFO_RULE], 0, G_MAXINT));
}

static const char *why_not_ready(const Gomocup *cup)
{
    if (cup->size == 0)
        return "START comes first";
    if (!cup->game)
        return "unsupported rule";
    return game_has_size(cup->game, cup->size) ? NULL : "unsupported board size for this rule";
}

static const GomocupCommand commands[] = {
    {"start", on_start},
    {"rectstart", on_rectstart},
    {"restart", on_restart, TRUE},
    {"begin", on_begin, TRUE},
    {"turn", on_turn, TRUE},
    {"board", on_board, TRUE, LIST_STONES},
    {"swap2board", on_swap2board, TRUE, LIST_POINTS},
    {"done", on_done, TRUE},
    {"play", on_play, TRUE},
    {"takeback", on_takeback, TRUE},
    {"about", on_about},
    {NULL},
};

static const GomocupCommand *find_in(const GomocupCommand *table, Span name)
{
    while (table->name && !span_is(name, table->name))
        table++;
    return table->name ? table : NULL;
}

static void run(Server *server, const GomocupCommand *command, Span arguments)
{
    Gomocup *cup = server->state;
    const char *list_error = g_steal_pointer(&cup->list_error);
    if (!command->handler)
        return;
    adopt_info(cup);
    const char *error = g_steal_pointer(&cup->info_error);
    if (!error && command->needs_board)
        error = why_not_ready(cup);
    if (error || (error = list_error) || (error = command->handler(server, arguments)))
        server_say(server, "ERROR %s", error);
}

static void start_command(Server *server, const GomocupCommand *command, Span arguments)
{
    Gomocup *cup = server->state;
    if (!command || command->handler)
        server_await(server, MAX_THINKING_SECONDS);
    cup->list_error = NULL;
    cup->listed.count = 0;
    cup->listing = command && command->list ? command : NULL;
    if (!command)
        server_say(server, "UNKNOWN command");
    else if (!command->list)
        run(server, command, arguments);
    else if (command->handler)
        cup->offers = span_take_number(&arguments);
}

/* Yixin-Board goes on talking during a search. Whatever needs no reply must not wait for that to
 * end, or its YXSTOP would never be read. */
static void obey(Server *server, Span line)
{
    Gomocup *cup = server->state;
    Span arguments = line, name = word_take(&arguments);
    const GomocupCommand *command = find_in(commands, name);
    command = command ? command : find_in(yixin_commands, name);
    server->ended = span_is(name, "end");
    if (server->ended || span_is(name, "yxstop"))
        server_await(server, server->ended ? parting_seconds : 0);
    else if (span_is(name, "info"))
        read_info(cup, arguments);
    else if (!cup->listing || (command && command->list))
        start_command(server, command, arguments);
    else if (span_is(name, "done"))
        run(server, g_steal_pointer(&cup->listing), arguments);
    else if (!cup->list_error && cup->listing->list != LIST_UNREAD)
        cup->list_error = list_stone(cup, line);
}

const Service service_gomocup = {sizeof(Gomocup), begin, obey, "ERROR line too long", "END"};
