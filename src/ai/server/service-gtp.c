/* The Go Text Protocol, as Quarry and GRhino speak it. */
#include "engine/formats/moves.h"
#include "engine/formats/obf.h"
#include "src/ai/move-history.h"
#include "src/ai/server/service.h"

/* Untranslated file: its text is the protocol's. */

/* The time for the next `moves`, or for the rest of the game if that is 0. */
typedef struct {
    double seconds, moves;
} Period;

typedef struct {
    MoveHistory history;
    gboolean timed;
    double main_time;
    Period overtime, left[2];
} Gtp;

/* Gives NULL and the reply's text, or else the error message. */
typedef const char *(*Handler)(Server *server, Span arguments, GString *reply);

static const char syntax_error[] = "syntax error", illegal_move[] = "illegal move";

static void wind_clocks(Gtp *gtp)
{
    gtp->left[COLOUR_BLACK] = gtp->left[COLOUR_WHITE] =
        gtp->main_time > 0 ? (Period){gtp->main_time} : gtp->overtime;
}

static void begin(Server *server)
{
    Gtp *gtp = server->state;
    const Game *game = protocol_game(PROTOCOL_GTP, 0);
    Position start = position_start(game, game->size);
    move_history_begin(&gtp->history, &start);
    wind_clocks(gtp);
}

static Colour colour_take(Span *text)
{
    Span word = word_take(text);
    if (span_is(word, "b") || span_is(word, "black"))
        return COLOUR_BLACK;
    return span_is(word, "w") || span_is(word, "white") ? COLOUR_WHITE : COLOUR_NONE;
}

/* The colour to place the next disc; none once the game is over. */
static Colour next_placer(const Position *position)
{
    if (position->winner != WINNER_NONE)
        return COLOUR_NONE;
    return position_must_pass(position) ? colour_other(position->turn) : position->turn;
}

static const char *on_quit(Server *server, Span arguments, GString *reply)
{
    server->ended = TRUE;
    return NULL;
}

static const char *on_set_game(Server *server, Span arguments, GString *reply)
{
    g_autofree char *name = g_strndup(arguments.at, span_length(arguments));
    gboolean ours = g_ascii_strcasecmp(name, gtp_game_name) == 0 ||
                    game_find(name) == protocol_game(PROTOCOL_GTP, 0);
    return ours ? NULL : "unsupported game";
}

static const char *on_clear_board(Server *server, Span arguments, GString *reply)
{
    begin(server);
    return NULL;
}

static const char *on_boardsize(Server *server, Span arguments, GString *reply)
{
    double size;
    if (!number_take(&arguments, &size))
        return syntax_error;
    if (size != protocol_game(PROTOCOL_GTP, 0)->size)
        return "unacceptable size";
    begin(server);
    return NULL;
}

static const char *on_setup_board(Server *server, Span arguments, GString *reply)
{
    ObfEntry entry;
    if (!obf_next(&(ObfReader){arguments}, &entry) || entry.fault)
        return syntax_error;
    move_history_begin(&((Gtp *)server->state)->history, &entry.position);
    return NULL;
}

/* A forced pass may be sent or left out, so it is only recorded with the disc that follows it. */
static const char *on_play(Server *server, Span arguments, GString *reply)
{
    MoveHistory *history = &((Gtp *)server->state)->history;
    Colour colour = colour_take(&arguments);
    Action action;
    if (colour == COLOUR_NONE ||
        moves_parse(&history->position, word_take(&arguments), &action) != REFUSAL_NONE)
        return syntax_error;
    Colour placer = next_placer(&history->position);
    if (action.kind == ACTION_PASS)
        return placer == COLOUR_NONE || (colour == history->position.turn && colour != placer)
                   ? NULL
                   : illegal_move;
    return colour == placer && move_history_play(history, action) == REFUSAL_NONE ? NULL
                                                                                  : illegal_move;
}

static const char *on_undo(Server *server, Span arguments, GString *reply)
{
    MoveHistory *history = &((Gtp *)server->state)->history;
    if (history->count == 0)
        return "cannot undo";
    guint count = history->count - 1;
    move_history_cut(
        history, count > 0 && history->actions[count - 1].kind == ACTION_PASS ? count - 1 : count);
    return NULL;
}

static double seconds_for(const Gtp *gtp, const Position *position)
{
    Period left = gtp->left[position->turn];
    if (!gtp->timed)
        return 0;
    if (left.moves >= 1)
        return seconds_with_margin(left.seconds / left.moves);
    double overtime = gtp->overtime.moves >= 1 ? gtp->overtime.seconds / gtp->overtime.moves : 0;
    return MAX(seconds_from_clock(position, left.seconds), seconds_with_margin(overtime));
}

/* For controllers that give the time once, and never say what is left. */
static void charge(Gtp *gtp, Colour colour, double seconds)
{
    Period *left = &gtp->left[colour];
    left->seconds -= seconds;
    if (left->moves >= 1 ? --left->moves < 1 : left->seconds <= 0)
        *left = gtp->overtime;
}

static const char *generate(Server *server, Span arguments, gboolean play, GString *reply)
{
    Gtp *gtp = server->state;
    Position position = gtp->history.position;
    Colour colour = colour_take(&arguments);
    if (colour == COLOUR_NONE)
        return syntax_error;
    if (colour != next_placer(&position)) {
        g_string_append(reply, "pass");
        return NULL;
    }
    if (colour != position.turn)
        position_apply(&position, (Action){ACTION_PASS, POINT_NONE});

    SearchRequest request = server_request(server, seconds_for(gtp, &position));
    SearchResult result;
    double began = search_now();
    if (!builtin_engine_think(&server->builtin, &position, &request, &result, NULL))
        return "out of memory";
    g_string_ascii_up(g_string_append(reply, action_token(&position, result.action).text));
    if (play) {
        move_history_play(&gtp->history, result.action);
        charge(gtp, colour, search_now() - began);
    }
    return NULL;
}

static const char *on_genmove(Server *server, Span arguments, GString *reply)
{
    return generate(server, arguments, TRUE, reply);
}

static const char *on_reg_genmove(Server *server, Span arguments, GString *reply)
{
    return generate(server, arguments, FALSE, reply);
}

static const char *on_final_score(Server *server, Span arguments, GString *reply)
{
    const Position *position = &((Gtp *)server->state)->history.position;
    int score[2];
    if (position->winner == WINNER_NONE || !position_score(position, position->winner, score))
        return "cannot score";
    int lead = score[COLOUR_BLACK] - score[COLOUR_WHITE];
    g_string_append_printf(reply, "%s%d", lead > 0 ? "B+" : lead < 0 ? "W+" : "", ABS(lead));
    return NULL;
}

static const char *on_showboard(Server *server, Span arguments, GString *reply)
{
    static const char *const states[] = {"Next move: Black", "Next move: White", "Game ended"};
    const Position *position = &((Gtp *)server->state)->history.position;
    g_string_append_printf(reply, "%s\n ", states[next_placer(position)]);
    for (int column = 0; column < position->size; column++)
        g_string_append_printf(reply, " %c", 'A' + column);
    for (int point = 0; point < position->size * position->size; point++) {
        if (point % position->size == 0)
            g_string_append_printf(reply, "\n%d",
                                   position_row_number(position, point / position->size));
        g_string_append_printf(reply, " %c", "XO."[position->cells[point]]);
    }
    return NULL;
}

static gboolean period_take(Span *text, Period *period)
{
    return number_take(text, &period->seconds) && number_take(text, &period->moves) &&
           period->moves >= 0;
}

static void set_time(Gtp *gtp, double main_time, Period overtime)
{
    /* Overtime for no moves is the protocol's way to say that there is no limit. */
    gtp->timed = overtime.seconds > 0 ? overtime.moves >= 1 : main_time > 0;
    gtp->main_time = main_time;
    gtp->overtime = overtime;
    wind_clocks(gtp);
}

static const char *on_time_settings(Server *server, Span arguments, GString *reply)
{
    double main_time;
    Period overtime;
    if (!number_take(&arguments, &main_time) || !period_take(&arguments, &overtime))
        return syntax_error;
    set_time(server->state, main_time, overtime);
    return NULL;
}

static const char *on_move_milliseconds(Server *server, Span arguments, GString *reply)
{
    double milliseconds;
    if (!number_take(&arguments, &milliseconds))
        return syntax_error;
    set_time(server->state, 0, (Period){milliseconds / 1000, 1});
    return NULL;
}

static const char *on_time_left(Server *server, Span arguments, GString *reply)
{
    Gtp *gtp = server->state;
    Colour colour = colour_take(&arguments);
    Period left;
    if (colour == COLOUR_NONE || !period_take(&arguments, &left))
        return syntax_error;
    gtp->left[colour] = left;
    gtp->timed = TRUE;
    return NULL;
}

static const char *on_known_command(Server *server, Span arguments, GString *reply);
static const char *on_list_commands(Server *server, Span arguments, GString *reply);

typedef struct {
    const char *name;
    Handler handler;
    const char *reply; /* of a command with no handler */
} Command;

static const Command commands[] = {
    {"protocol_version", NULL, "2"},
    {"name", NULL, "Parlour"},
    {"version", NULL, PACKAGE_VERSION},
    {"list_games", NULL, gtp_game_name},
    {"komi", NULL, ""},
    {"known_command", on_known_command},
    {"list_commands", on_list_commands},
    {"quit", on_quit},
    {"set_game", on_set_game},
    {"boardsize", on_boardsize},
    {"clear_board", on_clear_board},
    {"grhino-setup_board", on_setup_board},
    {"play", on_play},
    {"undo", on_undo},
    {"genmove", on_genmove},
    {"reg_genmove", on_reg_genmove},
    {"final_score", on_final_score},
    {"showboard", on_showboard},
    {"time_settings", on_time_settings},
    {"time_left", on_time_left},
    {"parlour-move_milliseconds", on_move_milliseconds},
};

static const Command *find_command(Span name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (span_is(name, commands[i].name))
            return &commands[i];
    return NULL;
}

static const char *on_known_command(Server *server, Span arguments, GString *reply)
{
    g_string_append(reply, find_command(arguments) ? "true" : "false");
    return NULL;
}

static const char *on_list_commands(Server *server, Span arguments, GString *reply)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(reply, "%s%s", i ? "\n" : "", commands[i].name);
    return NULL;
}

static void obey(Server *server, Span line)
{
    line = span_trim(span_take(&line, span_count_until(line, "#")));
    if (span_is_empty(line))
        return;
    Span id = span_take(&line, span_count(line, "0123456789"));
    const Command *command = find_command(word_take(&line));
    g_autoptr(GString) reply = g_string_new(command ? command->reply : NULL);
    const char *failure = command ? NULL : "unknown command";
    if (command && command->handler)
        failure = command->handler(server, span_trim(line), reply);
    server_say(server, "%c%.*s %s\n", failure ? '?' : '=', (int)span_length(id), id.at,
               failure ? failure : reply->str);
}

const Service service_gtp = {sizeof(Gtp), begin, obey, "? line too long\n"};
