/* Drives a program that speaks the Go Text Protocol as GRhino does. */
#include "engine/formats/moves.h"
#include "engine/formats/notation.h"
#include "engine/formats/protocols.h"
#include "src/ai/driver.h"
#include "src/ai/fault.h"

#include <glib/gi18n.h>
#include <math.h>

/* Gives the first line of the reply, with its mark. */
static gboolean exchange(Dialogue *dialogue, const char *command, Span *reply, GError **error)
{
    child_say(dialogue->child, "%s", command);
    while (child_read(dialogue->child, reply, error))
        if (span_starts(*reply, "=") || span_starts(*reply, "?"))
            return TRUE;
    return FALSE;
}

/* For a command that programs are free to refuse. */
static gboolean suggest(Dialogue *dialogue, const char *command, GError **error)
{
    Span reply;
    return exchange(dialogue, command, &reply, error);
}

static gboolean demand(Dialogue *dialogue, const char *command, Span *reply, GError **error)
{
    return exchange(dialogue, command, reply, error) &&
           (span_take_byte(reply, '=') || dialogue_refused(dialogue, command, *reply, error));
}

static gboolean greet(Dialogue *dialogue, const Position *start, GError **error)
{
    g_autofree char *game = g_strconcat("set_game ", gtp_game_name, NULL);
    g_autofree char *size = g_strdup_printf("boardsize %d", start->size);
    Span reply;
    return suggest(dialogue, game, error) && demand(dialogue, size, &reply, error);
}

static gboolean begin_game(Dialogue *dialogue, const MoveRequest *request, GError **error)
{
    const Position *start = &request->start, usual = position_start(start->game, start->size);
    Span reply;
    move_history_begin(&dialogue->told, &usual);
    if (!demand(dialogue, "clear_board", &reply, error))
        return FALSE;
    if (move_history_leads_to(&dialogue->told, request))
        return TRUE;

    g_autoptr(GString) command = g_string_new("grhino-setup_board ");
    squares_append(command, start, "XO-", "");
    move_history_begin(&dialogue->told, start);
    return demand(dialogue, command->str, &reply, error);
}

static gboolean tell(Dialogue *dialogue, Action action, GError **error)
{
    const Position *position = &dialogue->told.position;
    g_autofree char *command = g_strdup_printf("play %s %s", colour_word(position->turn),
                                               action_token(position, action).text);
    Span reply;
    move_history_add(&dialogue->told, action);
    /* Some programs need to hear of a pass, and GRhino refuses to. */
    return action.kind == ACTION_PASS ? suggest(dialogue, command, error)
                                      : demand(dialogue, command, &reply, error);
}

/* Edax takes the main time for that of a move, and reads no other. Programs that keep to the
 * standard would add the two, so they are told that the main time is used up. The standard counts
 * whole seconds, so a finer command follows. */
static gboolean tell_time(Dialogue *dialogue, double seconds, GError **error)
{
    int period = (int)MAX(seconds, 1);
    g_autofree char *whole = g_strdup_printf("time_settings %d %d 1", (int)seconds, period);
    g_autofree char *left =
        g_strdup_printf("time_left %s %d 1", colour_word(dialogue->told.position.turn), period);
    g_autofree char *fine =
        g_strdup_printf("parlour-move_milliseconds %d", (int)ceil(seconds * 1000));
    return suggest(dialogue, whole, error) && suggest(dialogue, left, error) &&
           suggest(dialogue, fine, error);
}

static gboolean ask(Dialogue *dialogue, const MoveRequest *request, Action *action, GError **error)
{
    MoveHistory *told = &dialogue->told;
    if (!move_history_leads_to(told, request) && !begin_game(dialogue, request, error))
        return FALSE;
    while (told->count < request->count)
        if (!tell(dialogue, request->actions[told->count], error))
            return FALSE;

    g_autofree char *command = g_strconcat("genmove ", colour_word(told->position.turn), NULL);
    Span reply;
    if (!tell_time(dialogue, request->search.seconds, error) ||
        !demand(dialogue, command, &reply, error))
        return FALSE;
    reply = span_trim(reply);
    if (span_is(reply, "resign"))
        return fault(error, FAULT_RESIGNED, _("%s resigned."), dialogue->title);
    if (!dialogue_check(dialogue, reply, moves_parse(&told->position, reply, action), action,
                        error))
        return FALSE;
    move_history_add(told, *action);
    return TRUE;
}

const Driver driver_gtp = {"quit", greet, ask};
