/* Drives a program that speaks the Gomocup protocol. Its lines end in CR LF. */
#include "engine/formats/protocols.h"
#include "src/ai/driver.h"
#include "src/ai/lines.h"

static gboolean is_error(Span line)
{
    Span word = word_take(&line);
    return span_starts(word, "error") || span_starts(word, "unknown");
}

/* Gives "OK" or an error, past any banners and messages. */
static gboolean await_verdict(Dialogue *dialogue, Span *line, GError **error)
{
    while (child_read(dialogue->child, line, error))
        if (span_is(*line, "ok") || is_error(*line))
            return TRUE;
    return FALSE;
}

static gboolean greet(Dialogue *dialogue, const Position *start, GError **error)
{
    g_autofree char *command = g_strdup_printf("START %d", start->size);
    Span line;
    child_say(dialogue->child, "%s\r", command);
    if (!await_verdict(dialogue, &line, error))
        return FALSE;
    if (is_error(line))
        return dialogue_refused(dialogue, command, line, error);
    child_say(dialogue->child, "INFO rule %d\r", protocol_rule(PROTOCOL_GOMOCUP, start->game));
    if (dialogue->memory)
        child_say(dialogue->child, "INFO max_memory %" G_GSIZE_FORMAT "\r", dialogue->memory);
    return TRUE;
}

/* BOARD should replace the position, but some programs only add to it. RESTART is optional. */
static gboolean clear_board(Dialogue *dialogue, const Position *start, GError **error)
{
    Span line;
    child_say(dialogue->child, "RESTART\r");
    return await_verdict(dialogue, &line, error) &&
           (!is_error(line) || greet(dialogue, start, error));
}

static void tell_limits(Dialogue *dialogue, const MoveRequest *request, gboolean new_game)
{
    int clock = (int)MIN(request->clock * 1000, G_MAXINT32);
    if (new_game) {
        child_say(dialogue->child, "INFO timeout_match %d\r", clock);
        child_say(dialogue->child, "INFO thread_num %d\r", MAX(request->search.threads, 1));
    }
    child_say(dialogue->child, "INFO timeout_turn %d\r", (int)(request->search.seconds * 1000));
    child_say(dialogue->child, "INFO time_left %d\r", clock ? clock : G_MAXINT32);
}

typedef struct {
    int point; /* POINT_NONE for a pass */
    Colour colour;
} Turn;

/* Programs take the colours, and whose turn it is, from the order. So a colour that would come
 * twice has a pass before it. */
static void add_turn(GArray *turns, int point, Colour colour)
{
    if (turns->len % 2 != colour)
        g_array_append_val(turns, ((Turn){POINT_NONE, colour_other(colour)}));
    if (point != POINT_NONE)
        g_array_append_val(turns, ((Turn){point, colour}));
}

static int next_stone(const Position *position, Colour colour, int point)
{
    while (++point < position->size * position->size)
        if (position->cells[point] == colour)
            return point;
    return POINT_NONE;
}

/* Of Turn: the stones that were set up, and then the others in the order of play. */
static GArray *turns_of(const MoveHistory *history)
{
    GArray *turns = g_array_new(FALSE, FALSE, sizeof(Turn));
    const Position *start = &history->start;
    int next[] = {next_stone(start, COLOUR_BLACK, -1), next_stone(start, COLOUR_WHITE, -1)};
    for (Colour colour = COLOUR_BLACK; next[0] != POINT_NONE || next[1] != POINT_NONE;
         colour = colour_other(colour)) {
        if (next[colour] == POINT_NONE)
            continue;
        add_turn(turns, next[colour], colour);
        next[colour] = next_stone(start, colour, next[colour]);
    }
    for (const Action *action = history->actions; action < history->actions + history->count;
         action++)
        if (action_places_stone(*action))
            add_turn(turns, action->point, history->position.cells[action->point]);
    add_turn(turns, POINT_NONE, history->position.turn);
    return turns;
}

/* Gives the name of the command that it sent. */
static const char *tell_board(Dialogue *dialogue, gboolean *passed)
{
    const Position *position = &dialogue->told.position;
    g_autoptr(GArray) turns = turns_of(&dialogue->told);
    if (turns->len == 0) {
        child_say(dialogue->child, "BEGIN\r");
        return "BEGIN";
    }
    child_say(dialogue->child, "BOARD\r");
    for (guint i = 0; i < turns->len; i++) {
        Turn turn = g_array_index(turns, Turn, i);
        int owner = turn.colour == position->turn ? 1 : 2;
        if (turn.point != POINT_NONE) {
            child_say(dialogue->child, "%s,%d\r", pair_token(position->size, turn.point).text,
                      owner);
        } else if (!dialogue->refuses_passes) {
            child_say(dialogue->child, "%s,%d\r", gomocup_pass, owner);
            *passed = TRUE;
        }
    }
    child_say(dialogue->child, "DONE\r");
    return "BOARD";
}

static gboolean await_move(Dialogue *dialogue, const char *command, Action *action,
                           gboolean *refused, GError **error)
{
    int size = dialogue->told.position.size;
    Span line;
    while (child_read(dialogue->child, &line, error)) {
        *refused = is_error(line);
        if (*refused)
            return dialogue_refused(dialogue, command, line, error);
        Span rest = line;
        gboolean suggested = span_starts(rest, "suggest");
        span_take(&rest, suggested ? strlen("suggest") : 0);
        *action = (Action){ACTION_POINT, POINT_NONE};
        Refusal refusal = pair_take(&rest, size, &action->point);
        if (span_is(line, gomocup_pass)) {
            action->kind = ACTION_PASS;
            refusal = REFUSAL_NONE;
        }
        if (suggested && refusal == REFUSAL_NONE)
            child_say(dialogue->child, "PLAY %s\r", pair_token(size, action->point).text);
        else if (refusal != REFUSAL_UNREADABLE)
            return dialogue_check(dialogue, line, refusal, action, error);
    }
    return FALSE;
}

/* Older programs take no pass. They may still be answering the rest of that BOARD. */
static gboolean start_without_passes(Dialogue *dialogue, const Position *start, GError **error)
{
    Span line;
    dialogue->refuses_passes = TRUE;
    child_say(dialogue->child, "START %d\r", start->size);
    while (child_read(dialogue->child, &line, error))
        if (span_is(line, "ok"))
            return greet(dialogue, start, error);
    return FALSE;
}

static gboolean ask_about_board(Dialogue *dialogue, const MoveRequest *request, Action *action,
                                GError **error)
{
    for (;;) {
        g_autoptr(GError) problem = NULL;
        gboolean passed = FALSE, refused = FALSE;
        tell_limits(dialogue, request, TRUE);
        if (await_move(dialogue, tell_board(dialogue, &passed), action, &refused, &problem))
            return TRUE;
        if (!passed || !refused) {
            g_propagate_error(error, g_steal_pointer(&problem));
            return FALSE;
        }
        if (!start_without_passes(dialogue, &request->start, error))
            return FALSE;
    }
}

static gboolean ask_after_turn(Dialogue *dialogue, const MoveRequest *request, Action *action,
                               GError **error)
{
    gboolean refused;
    tell_limits(dialogue, request, FALSE);
    child_say(dialogue->child, "TURN %s\r",
              pair_token(request->start.size, request->actions[request->count - 1].point).text);
    return await_move(dialogue, "TURN", action, &refused, error);
}

/* TURN is for one stone in answer to the program's own. */
static gboolean takes_turn(const MoveHistory *told, const MoveRequest *request)
{
    return move_history_leads_to(told, request) && told->count + 1 == request->count &&
           told->position.passes == 0 && request->actions[told->count].kind == ACTION_POINT;
}

static gboolean ask(Dialogue *dialogue, const MoveRequest *request, Action *action, GError **error)
{
    MoveHistory *told = &dialogue->told;
    gboolean follows = takes_turn(told, request);
    if (!follows && told->start.game && !clear_board(dialogue, &request->start, error))
        return FALSE;
    if (!follows)
        move_history_begin(told, &request->start);
    while (told->count < request->count)
        move_history_add(told, request->actions[told->count]);
    if (!(follows ? ask_after_turn : ask_about_board)(dialogue, request, action, error))
        return FALSE;
    move_history_add(told, *action);
    return TRUE;
}

const Driver driver_gomocup = {"END\r", greet, ask};
