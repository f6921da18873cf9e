#include "ui/gtk/tournament/words.h"

#include "ui/gtk/widgets/widget.h"

#include <glib/gi18n.h>

const char *paired_game_label(const Tournament *tournament, const PairedGame *paired, Colour seat)
{
    int player = paired->pair.players[seat];
    return player == NOBODY ? "" : tournament_entrant(tournament, player)->label;
}

char *paired_game_players(const Tournament *tournament, const PairedGame *paired)
{
    return g_strjoin(" – ", paired_game_label(tournament, paired, COLOUR_BLACK),
                     paired_game_label(tournament, paired, COLOUR_WHITE), NULL);
}

char *tournament_summary(const Tournament *tournament)
{
    g_autofree char *options = tournament_options_describe(&tournament->options);
    g_autofree char *progress = tournament_describe_progress(tournament);
    GString *line = g_string_new(options);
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
