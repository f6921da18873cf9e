#include "src/app/tournaments/words.h"

#include "src/tournament/standings.h"

#include <glib/gi18n.h>

const char *format_title(Format format)
{
    static const char *const titles[] = {N_("Round robin"), N_("Swiss"), N_("Arena")};
    return _(titles[format]);
}

char *words_of_options(const TournamentOptions *options)
{
    g_autofree char *terms = terms_describe(&options->terms);
    return g_strjoin(" · ", format_title(options->format), terms, NULL);
}

static char *describe_stage(const Tournament *tournament)
{
    if (tournament->state != TOURNAMENT_RUNNING)
        return g_strdup(tournament->state == TOURNAMENT_OPEN ? _("Open for entries")
                                                             : C_("tournament", "Finished"));
    if (tournament->paused)
        return g_strdup(C_("tournament", "Paused"));
    if (tournament->options.format == FORMAT_ARENA || tournament->round == 0)
        return g_strdup(C_("tournament", "Under way"));
    return tournament->rounds
               ? g_strdup_printf(_("Round %d of %d"), tournament->round, tournament->rounds)
               : g_strdup_printf(_("Round %d"), tournament->round);
}

char *words_of_progress(const Tournament *tournament)
{
    int count = tournament_count_in(tournament);
    g_autofree char *stage = describe_stage(tournament);
    g_autofree char *players = g_strdup_printf(ngettext("%d player", "%d players", count), count);
    return g_strjoin(" · ", stage, players, NULL);
}

char *words_of_end(const Tournament *tournament)
{
    g_autoptr(GArray) standings = standings_of(tournament);
    g_autoptr(GString) winners = g_string_new(NULL);
    guint count = 0;
    for (; count < standings->len; count++) {
        const Place *place = &g_array_index(standings, Place, count);
        if (place->rank > 1 || place->points == 0)
            break;
        g_string_append_printf(winners, "%s%s", count ? ", " : "",
                               tournament_entrant(tournament, place->player)->label);
    }
    if (count == 0)
        return g_strdup_printf(_("“%s” is over."), tournament->options.title);
    return g_strdup_printf(
        ngettext("“%s” is over. The winner is %s.", "“%s” is over. The winners are %s.", count),
        tournament->options.title, winners->str);
}

static const char *opponent_of(const Tournament *tournament, int self, const PairedGame *paired)
{
    return paired_game_label(tournament, paired, colour_other(paired_game_seat_of(paired, self)));
}

char *words_of_pairing(const Tournament *tournament, int self, const PairedGame *paired)
{

    if (paired->basis == BASIS_BYE)
        return g_strdup_printf(paired->winner == WINNER_NONE
                                   ? _("Round %d: you have no opponent, and rest.")
                                   : _("Round %d: you have a bye, which scores a point."),
                               paired->round);
    const char *opponent = opponent_of(tournament, self, paired);
    gboolean black = paired->pair.players[COLOUR_BLACK] == self;
    if (tournament->options.format == FORMAT_ARENA)
        return g_strdup_printf(black ? _("Next you play %s, with Black.")
                                     : _("Next you play %s, with White."),
                               opponent);
    return g_strdup_printf(black ? _("Round %d: you play %s, with Black.")
                                 : _("Round %d: you play %s, with White."),
                           paired->round, opponent);
}

static const char *verdict_format(const PairedGame *paired, Colour seat)
{
    gboolean won = paired->winner == (Winner)seat, drew = paired->winner == WINNER_DRAW;
    if (paired->winner == WINNER_NONE)
        return paired->basis == BASIS_RULING
                   ? _("The organiser has ruled that nobody scores in your game with %s.")
                   : _("You and %s have both forfeited your game.");
    if (paired->basis == BASIS_RULING)
        return drew  ? _("The organiser has ruled that your game with %s is a draw.")
               : won ? _("The organiser has ruled that you won your game with %s.")
                     : _("The organiser has ruled that you lost your game with %s.");
    if (paired->basis == BASIS_FORFEIT)
        return won ? _("You won your game with %s by forfeit.")
                   : _("You lost your game with %s by forfeit.");
    return drew  ? _("Your game with %s counts as it was played: a draw.")
           : won ? _("Your game with %s counts as it was played: you won.")
                 : _("Your game with %s counts as it was played: you lost.");
}

char *words_of_verdict(const Tournament *tournament, int self, const PairedGame *paired)
{

    const char *opponent = opponent_of(tournament, self, paired);
    Colour seat = paired_game_seat_of(paired, self);
    if (paired->basis != BASIS_PENDING)
        return g_strdup_printf(verdict_format(paired, seat), opponent);
    return g_strdup_printf(
        tournament->state == TOURNAMENT_FINISHED
            ? _("The tournament has ended without your game with %s.")
            : _("The organiser has undone the ruling, and your game with %s goes on."),
        opponent);
}

const char *words_of_hold(Hold hold)
{
    static const char *const texts[] = {
        [HOLD_OFFLINE] = N_("You are offline, so nobody forfeits until the players are back in "
                            "reach."),
        [HOLD_ALONE] = N_("No player on another computer is in reach, so nobody forfeits until "
                          "they are back."),
        [HOLD_LOST_MOST] = N_("Most players went out of reach at once, so nobody forfeits until "
                              "they are back."),
    };
    return hold == HOLD_NONE ? NULL : _(texts[hold]);
}

char *words_of_trouble(const Tournament *tournament, const PairedGame *paired, Trouble trouble)
{
    static const char *const texts[] = {
        [TROUBLE_UNREACHABLE] = N_("%s and %s cannot reach each other. Check their network, or "
                                   "decide the game."),
        [TROUBLE_UNCONFIRMED] = N_("%s and %s have not agreed on their result. Ask them, and "
                                   "decide the game."),
        [TROUBLE_STALLED] = N_("%s and %s are not playing their game. Ask them, or decide it."),
    };
    if (trouble == TROUBLE_NONE)
        return NULL;
    return g_strdup_printf(_(texts[trouble]), paired_game_label(tournament, paired, COLOUR_BLACK),
                           paired_game_label(tournament, paired, COLOUR_WHITE));
}
