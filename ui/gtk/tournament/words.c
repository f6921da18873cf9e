#include "ui/gtk/tournament/words.h"

#include "ui/gtk/widgets/widget.h"

#include <glib/gi18n.h>

const char *bout_label(const Tournament *tournament, const Bout *bout, Colour seat)
{
    int player = bout->pair.players[seat];
    return player == NOBODY ? "" : tournament_entrant(tournament, player)->label;
}

char *bout_players(const Tournament *tournament, const Bout *bout)
{
    return g_strjoin(" – ", bout_label(tournament, bout, COLOUR_BLACK),
                     bout_label(tournament, bout, COLOUR_WHITE), NULL);
}

char *tournament_summary(const Tournament *tournament)
{
    g_autofree char *charter = charter_describe(&tournament->charter);
    g_autofree char *progress = tournament_describe_progress(tournament);
    GString *line = g_string_new(charter);
    phrase_add(line, progress);
    return g_string_free(line, FALSE);
}

Timing timing_of(App *app, const Tournament *tournament)
{
    Milliseconds left = tournaments_arena_time_left(app->tournaments, &tournament->id);
    /* An arena's clock would flicker if it gave way to each pair's countdown. */
    gboolean arena = left >= 0;
    if (!arena)
        left = tournaments_round_countdown(app->tournaments, &tournament->id);
    if (left < 0)
        return (Timing){.tick = -1};
    gboolean stands = arena && (left == 0 || tournament->paused);
    /* Translators: each of these two stands before a time such as 0:09. */
    const char *caption = arena ? _("Time left") : _("Games begin in");
    return (Timing){time_format_clock(left), caption, stands ? -1 : left % 1000 + 1};
}
