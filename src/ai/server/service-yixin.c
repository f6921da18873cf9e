/* What Yixin-Board adds to the Gomocup protocol. */
#include "engine/rules/opening.h"
#include "src/ai/server/gomocup.h"

/* Untranslated file: its text is the protocol's. */

static const char *on_board(Server *server, Span arguments)
{
    Gomocup *cup = server->state;
    cup->stones = cup->listed;
    return NULL;
}

static const char *on_show_forbid(Server *server, Span arguments)
{
    Position position = gomocup_position(server->state);
    g_autoptr(GString) points = g_string_new(NULL);
    for (int point = 0; point < position.size * position.size; point++)
        if (position_is_forbidden(&position, point))
            g_string_append_printf(points, "%02d%02d", point % position.size,
                                   point / position.size);
    server_say(server, "FORBID %s.", points->str);
    return NULL;
}

static const char *on_show_info(Server *server, Span arguments)
{
    server_say(server, "MESSAGE INFO MAX_THREAD_NUM %u", g_get_num_processors());
    server_say(server, "MESSAGE INFO MAX_HASH_SIZE %d", MAX_TABLE_POWER);
    return NULL;
}

static const char *on_hash_clear(Server *server, Span arguments)
{
    builtin_engine_clear(&server->builtin);
    return NULL;
}

static const char *on_best(Server *server, Span arguments)
{
    server_begin_job(server, gomocup_move);
    return NULL;
}

static const char *refuse(Server *server, Span arguments)
{
    return "that command is not supported";
}

static void say_point(Server *server, const char *words, int point, int number)
{
    int size = ((Gomocup *)server->state)->size;
    if (number)
        server_say(server, "MESSAGE %s %d %d %d", words, point % size, point / size, number);
    else
        server_say(server, "MESSAGE %s %d %d", words, point % size, point / size);
}

/* Each of Black's first stones, and the two that Swap2 may add, has a message of its own. */
static void say_stones(Server *server, const char *opening, const Action *actions, int count)
{
    int stones = ((Gomocup *)server->state)->stones.count;
    for (int i = 0; i < count; i++) {
        if (actions[i].kind != ACTION_POINT)
            continue;
        g_autofree char *words = g_strdup_printf("%s MOVE%d", opening, ++stones);
        say_point(server, words, actions[i].point, 0);
    }
}

static gboolean replay(Server *server, const Opening *opening, Position *position)
{
    gboolean fits = gomocup_replay_opening(server->state, opening, position) &&
                    opening_stage(position) && position_phase(position) != PHASE_COUNT;
    if (!fits)
        server_say(server, "ERROR those stones do not fit the opening");
    return fits;
}

/* Answers a choice of colours, or places the stones that are due. */
static void play_opening(Server *server, const Opening *opening, const char *name)
{
    Position position;
    Action actions[3];
    if (!replay(server, opening, &position))
        return;
    int stones = position.stones, count = 0;
    Colour seat = position_actor(&position);
    if (position_phase(&position) == PHASE_CHOOSE) {
        if (!gomocup_act(server, &position, actions, 1))
            return;
        if (actions[0].kind != ACTION_ADD2) {
            /* After five stones of Swap2, YES is for Black, whoever held it. */
            gboolean yes = stones == 5 ? position_holder(&position, seat) == COLOUR_BLACK
                                       : actions[0].kind == ACTION_SWAP;
            server_say(server, "MESSAGE %s SWAP%d %s", name, stones == 3 ? 1 : 2,
                       yes ? "YES" : "NO");
            return;
        }
    }
    count = gomocup_act(server, &position, actions, G_N_ELEMENTS(actions));
    say_stones(server, name, actions, count);
}

static void play_swap2(Server *server)
{
    play_opening(server, &opening_swap2, "SWAP2");
}

static void play_soosyrv(Server *server)
{
    play_opening(server, &opening_soosyrv8, "SOOSORV");
}

/* The colours are settled: White's fourth stone and number, or Black's fifth moves, are due. */
static void continue_soosyrv(Server *server)
{
    Position position;
    Action actions[MAX_OFFERS];
    if (!replay(server, &opening_soosyrv8, &position))
        return;
    position_apply(&position, (Action){ACTION_STAY, POINT_NONE});
    gboolean offering = position_phase(&position) == PHASE_OFFER;
    int count = gomocup_act(server, &position, actions, G_N_ELEMENTS(actions));
    if (!offering && count == 2)
        say_point(server, "SOOSORV MOVE4", actions[0].point, actions[1].point);
    if (!offering || count == 0)
        return;
    server_say(server, "MESSAGE SOOSORV MOVE5 REFRESH");
    for (int i = 0; i < count; i++)
        say_point(server, "SOOSORV MOVE5", actions[i].point, 0);
    server_say(server, "MESSAGE SOOSORV MOVE5 DONE");
}

static void pick_fifth(Server *server)
{
    Position position;
    Action pick;
    if (replay(server, &opening_soosyrv8, &position) && gomocup_act(server, &position, &pick, 1))
        say_point(server, "SOOSORV MOVE5C", pick.point, 0);
}

static const char *begin_step(Server *server, Job job, gboolean right_stones)
{
    if (!right_stones)
        return "those stones do not fit the opening";
    server_begin_job(server, job);
    return NULL;
}

static const char *on_swap2_start(Server *server, Span arguments)
{
    ((Gomocup *)server->state)->stones.count = 0;
    return begin_step(server, play_swap2, TRUE);
}

static const char *on_swap2_choice(Server *server, Span arguments)
{
    int stones = ((Gomocup *)server->state)->stones.count;
    return begin_step(server, play_swap2, stones == 3 || stones == 5);
}

static int take_list(Server *server)
{
    on_board(server, (Span){0});
    return ((Gomocup *)server->state)->stones.count;
}

static const char *on_soosyrv_start(Server *server, Span arguments)
{
    return begin_step(server, play_soosyrv, take_list(server) == 0);
}

static const char *on_soosyrv_choice(Server *server, Span arguments)
{
    int stones = take_list(server);
    return begin_step(server, play_soosyrv, stones == 3 || stones == 4);
}

static const char *on_soosyrv_stones(Server *server, Span arguments)
{
    int stones = take_list(server);
    return begin_step(server, continue_soosyrv, stones == 3 || stones == 4);
}

static const char *on_soosyrv_pick(Server *server, Span arguments)
{
    Gomocup *cup = server->state;
    cup->offers = take_list(server) - 4;
    return begin_step(server, pick_fifth, cup->offers > 0);
}

/* The board asks its database after every move, and resets its blocked points, unbidden. */
const GomocupCommand yixin_commands[] = {
    {"yxboard", on_board, TRUE, LIST_STONES},
    {"yxshowforbid", on_show_forbid, TRUE},
    {"yxshowinfo", on_show_info},
    {"yxhashclear", on_hash_clear},
    {"yxnbest", on_best, TRUE},
    {"yxswap2step1", on_swap2_start, TRUE},
    {"yxswap2step2", on_swap2_choice, TRUE},
    {"yxswap2step3", on_swap2_choice, TRUE},
    {"yxsoosorvstep1", on_soosyrv_start, TRUE},
    {"yxsoosorvstep2", on_soosyrv_choice, TRUE, LIST_POINTS},
    {"yxsoosorvstep3", on_soosyrv_stones, TRUE, LIST_POINTS},
    {"yxsoosorvstep4", on_soosyrv_choice, TRUE, LIST_POINTS},
    {"yxsoosorvstep5", on_soosyrv_stones, TRUE, LIST_POINTS},
    {"yxsoosorvstep6", on_soosyrv_pick, TRUE, LIST_POINTS},
    {"yxquerydatabaseall", NULL, FALSE, LIST_UNREAD},
    {"yxblockreset"},
    {"yxblockpathreset"},
    {"yxblock", refuse, FALSE, LIST_UNREAD},
    {"yxblockundo", refuse, FALSE, LIST_UNREAD},
    {"yxblockpath", refuse, FALSE, LIST_UNREAD},
    {"yxblockpathundo", refuse, FALSE, LIST_UNREAD},
    {"yxquerydatabaseone", refuse, FALSE, LIST_UNREAD},
    {"yxdeletedatabaseone", refuse, FALSE, LIST_UNREAD},
    {"yxdeletedatabaseall", refuse, FALSE, LIST_UNREAD},
    {"yxsetbestmovedatabase", refuse, FALSE, LIST_UNREAD},
    {"yxclearbestmovedatabase", refuse, FALSE, LIST_UNREAD},
    {"yxeditlabeldatabase", refuse, FALSE, LIST_UNREAD},
    {"yxedittvddatabase", refuse, FALSE, LIST_UNREAD},
    {NULL},
};
