/* Drives a program that speaks the NBoard protocol, version 2. */
#include "engine/formats/gamefile.h"
#include "engine/formats/moves.h"
#include "src/ai/driver.h"

#include <math.h>

/* Untranslated file: its text is the protocol's. */

enum { DEPTH_IN_A_SECOND = 18, MAX_DEPTH = 60 };

/* The protocol has no time for a move. Each doubling of the time buys a little over one ply. */
static int depth_for(const SearchRequest *request)
{
    long depth =
        request->depth ? request->depth : lround(DEPTH_IN_A_SECOND + 1.25 * log2(request->seconds));
    return (int)CLAMP(depth, 1, MAX_DEPTH);
}

/* Gives what follows `mark`. The protocol has both sides ignore lines that they do not know. */
static gboolean await(Dialogue *dialogue, const char *mark, Span *rest, GError **error)
{
    while (child_read(dialogue->child, rest, error))
        if (span_starts(*rest, mark)) {
            span_take(rest, strlen(mark));
            return TRUE;
        }
    return FALSE;
}

static gboolean greet(Dialogue *dialogue, const Position *start, GError **error)
{
    Span rest;
    child_say(dialogue->child, "nboard 2");
    child_say(dialogue->child, "ping 1");
    return await(dialogue, "pong", &rest, error);
}

static void tell_game(Dialogue *dialogue, const MoveRequest *request)
{
    MoveHistory *told = &dialogue->told;
    if (!move_history_leads_to(told, request)) {
        g_autoptr(SavedGame) game = saved_game_new(
            &request->start, request->actions, request->count, &(GameFacts){.winner = WINNER_NONE});
        g_autofree char *text = writer_write(writer_find("ggf"), game, NULL);
        child_say(dialogue->child, "set game %s", g_strchomp(text));
        move_history_load(told, game);
    }
    while (told->count < request->count) {
        Action action = request->actions[told->count];
        g_autofree char *square = g_ascii_strup(action_token(&told->position, action).text, -1);
        child_say(dialogue->child, "move %s", action.kind == ACTION_PASS ? "PA" : square);
        move_history_add(told, action);
    }
}

static gboolean ask(Dialogue *dialogue, const MoveRequest *request, Action *action, GError **error)
{
    int depth = depth_for(&request->search);
    if (depth != dialogue->depth)
        child_say(dialogue->child, "set depth %d", depth);
    dialogue->depth = depth;
    tell_game(dialogue, request);
    child_say(dialogue->child, "go");

    Span rest;
    if (!await(dialogue, "===", &rest, error))
        return FALSE;
    span_skip_space(&rest);
    Span move = span_take(&rest, span_count_until(rest, "/ \t"));
    return dialogue_check(dialogue, move, moves_parse(&dialogue->told.position, move, action),
                          action, error);
}

const Driver driver_nboard = {"quit", greet, ask};
