/* Drives a program that speaks the Gomocup protocol. Its lines end in CR LF. */
#include "engine/formats/protocols.h"
#include "src/engines/driver.h"
#include "src/engines/lines.h"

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

static void tell_limits(Dialogue *dialogue, const Question *question, gboolean new_game)
{
    int clock = (int)MIN(question->clock * 1000, G_MAXINT32);
    if (new_game) {
        child_say(dialogue->child, "INFO timeout_match %d\r", clock);
        child_say(dialogue->child, "INFO thread_num %d\r", MAX(question->request.threads, 1));
    }
    child_say(dialogue->child, "INFO timeout_turn %d\r", (int)(question->request.seconds * 1000));
    child_say(dialogue->child, "INFO time_left %d\r", clock ? clock : G_MAXINT32);
}

/* In the order of play, after those that were set up. */
static GArray *stones_of(const Course *course, Colour colour)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(int));
    for (int point = 0; point < course->start.size * course->start.size; point++)
        if (course->start.cells[point] == colour)
            g_array_append_val(points, point);
    for (const Action *action = course->actions; action < course->actions + course->count; action++)
        if (action_places_stone(*action) && course->position.cells[action->point] == colour)
            g_array_append_val(points, action->point);
    return points;
}

/* Programs take the order for that of play, so the colours alternate from Black. Gives the name of
 * the command that it sent. */
static const char *tell_board(Dialogue *dialogue)
{
    const Position *position = &dialogue->told.position;
    g_autoptr(GArray) black = stones_of(&dialogue->told, COLOUR_BLACK);
    g_autoptr(GArray) white = stones_of(&dialogue->told, COLOUR_WHITE);
    if (black->len + white->len == 0) {
        child_say(dialogue->child, "BEGIN\r");
        return "BEGIN";
    }
    child_say(dialogue->child, "BOARD\r");
    for (guint i = 0; i < 2 * MAX(black->len, white->len); i++) {
        const GArray *points = i % 2 == COLOUR_BLACK ? black : white;
        if (i / 2 < points->len)
            child_say(dialogue->child, "%s,%d\r",
                      pair_token(position->size, g_array_index(points, int, i / 2)).text,
                      i % 2 == position->turn ? 1 : 2);
    }
    child_say(dialogue->child, "DONE\r");
    return "BOARD";
}

static gboolean await_move(Dialogue *dialogue, const char *command, Action *action, GError **error)
{
    int size = dialogue->told.position.size;
    Span line;
    while (child_read(dialogue->child, &line, error)) {
        if (is_error(line))
            return dialogue_refused(dialogue, command, line, error);
        Span rest = line;
        gboolean suggested = span_starts(rest, "suggest");
        span_take(&rest, suggested ? strlen("suggest") : 0);
        *action = (Action){ACTION_POINT, POINT_NONE};
        Refusal refusal = pair_take(&rest, size, &action->point);
        if (span_is(line, "-1,-1")) { /* how Rapfi passes */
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

static gboolean ask(Dialogue *dialogue, const Question *question, Action *action, GError **error)
{
    Course *told = &dialogue->told;
    gboolean follows = course_leads_to(told, question) && told->count + 1 == question->count &&
                       question->actions[told->count].kind == ACTION_POINT;
    if (!follows && told->start.game && !clear_board(dialogue, &question->start, error))
        return FALSE;
    if (!follows)
        course_begin(told, &question->start);
    while (told->count < question->count)
        course_add(told, question->actions[told->count]);

    tell_limits(dialogue, question, !follows);
    const char *command = follows ? "TURN" : tell_board(dialogue);
    if (follows)
        child_say(dialogue->child, "TURN %s\r",
                  pair_token(told->start.size, told->actions[told->count - 1].point).text);
    if (!await_move(dialogue, command, action, error))
        return FALSE;
    course_add(told, *action);
    return TRUE;
}

const Driver driver_gomocup = {"END\r", greet, ask};
