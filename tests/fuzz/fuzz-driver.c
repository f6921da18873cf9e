/* The input is what an outside engine says to each driver. This file stands in for child.c. */
#include "src/ai/driver.h"
#include "src/ai/fault.h"
#include "src/ai/lines.h"
#include "tests/fuzz/fuzz.h"

struct Child {
    Span unread;
    LineBuffer line;
};

void child_say(Child *child, const char *format, ...)
{
}

gboolean child_read(Child *child, Span *line, GError **error)
{
    if (!line_buffer_fill(&child->line, &child->unread))
        return fault(error, FAULT_CRASH, "gone");
    *line = span_trim(span_of(child->line.text));
    return TRUE;
}

static void play(const Driver *driver, const Game *game, Span replies)
{
    Child child = {replies};
    Dialogue dialogue = {&child, "engine"};
    Position start = position_start(game, game->size);
    MoveHistory history;
    move_history_begin(&history, &start);
    g_autoptr(GError) error = NULL;
    driver->greet(&dialogue, &start, &error);
    while (!error && history.position.winner == WINNER_NONE) {
        Action actions[MAX_ACTIONS];
        position_legal(&history.position, actions);
        if (history.count % 2 ||
            driver->ask(&dialogue,
                        &(MoveRequest){start, history.actions, history.count, {.seconds = 1}},
                        actions, &error))
            g_assert(move_history_play(&history, actions[0]) == REFUSAL_NONE);
    }
    g_assert(!error ||
             (g_utf8_validate(error->message, -1, NULL) && !strchr(error->message, '\033')));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span replies = {(const char *)data, (const char *)data + size};
    play(&driver_gtp, &game_reversi, replies);
    play(&driver_nboard, &game_reversi, replies);
    play(&driver_gomocup, &game_renju, replies);
    return 0;
}
