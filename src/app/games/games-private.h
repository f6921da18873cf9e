#pragma once

#include "src/app/games/games.h"
#include "src/app/games/recovery.h"
#include "src/session/computer/computer.h"
#include "src/session/watching.h"

struct _Games {
    GObject parent;
    Events *events;
    Settings *settings;
    Network *network;
    Roster *roster;

    Sessions *sessions;
    NetworkGames *over_network;
    Watching *watching;
    Computer *computer; /* NULL while we are stopped */
    Recovery *recovery;

    const char *agreeing_with; /* a label, or NULL */
    const Hash *agreeing_on;
    GPtrArray *unfinished; /* of Unfinished; NULL when it must be read again */
};

/* `argument` is for the one question that takes any. */
static inline gboolean games_ask(Games *games, const char *question, gconstpointer argument)
{
    gboolean answer = FALSE;
    if (argument)
        g_signal_emit_by_name(games, question, argument, &answer);
    else
        g_signal_emit_by_name(games, question, &answer);
    return answer;
}

/* Our status follows the board. */
void games_update_activity(Games *games);
