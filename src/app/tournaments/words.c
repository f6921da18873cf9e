/* What a tournament's state means for this player, as sentences and times. */
#include "src/app/games/games.h"
#include "src/app/tournaments/private.h"
#include "src/tournament/standings.h"

#include <glib/gi18n.h>

static char *describe_end(const Tournament *tournament)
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
        return g_strdup_printf(_("“%s” is over."), tournament->charter.title);
    return g_strdup_printf(
        ngettext("“%s” is over. The winner is %s.", "“%s” is over. The winners are %s.", count),
        tournament->charter.title, winners->str);
}

static gboolean has_new_result(const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    for (guint i = 0; i < tournament->bouts->len; i++)
        if (tournament_bout(tournament, i)->decided_at >= copy->told)
            return TRUE;
    return FALSE;
}

/* Entries are news only to the organiser, and a start only if no round follows at once. */
static gboolean has_progressed(App *app, const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    if (tournament->state == TOURNAMENT_OPEN)
        return copy_is_ours(app, copy);
    if (tournament->state == TOURNAMENT_FINISHED)
        return copy->told_state != TOURNAMENT_FINISHED || has_new_result(copy);
    if (tournament->paused != copy->told_paused)
        return TRUE;
    return tournament->charter.format == FORMAT_ARENA ? tournament->state != copy->told_state
                                                      : tournament->round != copy->told_round;
}

char *words_of_change(App *app, const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    if (copy->told_listed && !has_progressed(app, copy))
        return tournament_awaits_next(tournament) && !copy->told_awaiting && copy_is_ours(app, copy)
                   ? g_strdup_printf(_("Round %d is complete."), tournament->round)
                   : g_strdup("");
    if (tournament->state == TOURNAMENT_FINISHED)
        return describe_end(tournament);
    g_autofree char *charter = charter_describe(&tournament->charter);
    g_autofree char *progress = tournament_describe_progress(tournament);
    if (copy->told_listed)
        return g_strjoin(" · ", tournament->charter.title, progress, NULL);
    /* Translators: the organiser, the tournament's name, its format and game, and its progress */
    return g_strdup_printf(_("%s is running the tournament “%s”: %s · %s"),
                           tournament->organiser_name, tournament->charter.title, charter,
                           progress);
}

char *words_of_pairing(App *app, const Copy *copy, const Bout *bout)
{
    const Tournament *tournament = copy_tournament(copy);
    if (bout->basis == BASIS_BYE)
        return g_strdup_printf(bout->winner == WINNER_NONE
                                   ? _("Round %d: you have no opponent, and rest.")
                                   : _("Round %d: you have a bye, which scores a point."),
                               bout->round);
    const char *opponent = entrant_opponent(app, copy, bout)->label;
    gboolean black =
        bout->pair.players[COLOUR_BLACK] == tournament_find(tournament, &app->old->self.key);
    if (tournament->charter.format == FORMAT_ARENA)
        return g_strdup_printf(black ? _("Next you play %s, with Black.")
                                     : _("Next you play %s, with White."),
                               opponent);
    return g_strdup_printf(black ? _("Round %d: you play %s, with Black.")
                                 : _("Round %d: you play %s, with White."),
                           bout->round, opponent);
}

static const char *verdict_format(const Bout *bout, Colour seat)
{
    gboolean won = bout->winner == (Winner)seat, drew = bout->winner == WINNER_DRAW;
    if (bout->winner == WINNER_NONE)
        return bout->basis == BASIS_RULING
                   ? _("The organiser has ruled that nobody scores in your game with %s.")
                   : _("You and %s have both forfeited your game.");
    if (bout->basis == BASIS_RULING)
        return drew  ? _("The organiser has ruled that your game with %s is a draw.")
               : won ? _("The organiser has ruled that you won your game with %s.")
                     : _("The organiser has ruled that you lost your game with %s.");
    if (bout->basis == BASIS_FORFEIT)
        return won ? _("You won your game with %s by forfeit.")
                   : _("You lost your game with %s by forfeit.");
    return drew  ? _("Your game with %s counts as it was played: a draw.")
           : won ? _("Your game with %s counts as it was played: you won.")
                 : _("Your game with %s counts as it was played: you lost.");
}

char *words_of_verdict(App *app, const Copy *copy, const Bout *bout)
{
    const Tournament *tournament = copy_tournament(copy);
    const char *opponent = entrant_opponent(app, copy, bout)->label;
    Colour seat = bout_seat_of(bout, tournament_find(tournament, &app->old->self.key));
    if (bout->basis != BASIS_PENDING)
        return g_strdup_printf(verdict_format(bout, seat), opponent);
    return g_strdup_printf(
        tournament->state == TOURNAMENT_FINISHED
            ? _("The tournament has ended without your game with %s.")
            : _("The organiser has undone the ruling, and your game with %s goes on."),
        opponent);
}

static char *advise_on_game(App *app, const Copy *copy, const Bout *bout)
{
    const Entrant *opponent = entrant_opponent(app, copy, bout);
    PairedGame game = entrant_game(app, copy, bout);
    if (game.over)
        return g_strdup(_("Your result is on its way to the organiser."));
    if (!game.live && games_is_playing(app))
        return g_strdup_printf(_("%s is waiting. Finish your other game within two minutes."),
                               opponent->label);
    if (!game.live && !roster_find(app, &opponent->key))
        return g_strdup_printf(_("Waiting for %s, who has two minutes to come."), opponent->label);
    return words_of_pairing(app, copy, bout);
}

static char *advise_player(App *app, const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    const Bout *bout =
        tournament_latest_bout(tournament, tournament_find(tournament, &app->old->self.key));
    if (!tournament_has_in(tournament, &app->old->self.key))
        return g_strdup(_("You have asked to join."));
    if (tournament->state == TOURNAMENT_OPEN)
        return g_strdup(_("You are in. Your first game will start by itself."));
    if (bout && bout->basis == BASIS_BYE && bout->round == tournament->round)
        return words_of_pairing(app, copy, bout);
    return g_strdup(_("Your next game will start by itself."));
}

char *tournaments_advice(Tournaments *app, const Hash *id)
{
    const Copy *copy = copies_find(app, id);
    if (!copy || copy_length(copy) == 0)
        return NULL;
    const Tournament *tournament = copy_tournament(copy);
    const Bout *bout = copy_is_wanted(app, copy) ? entrant_pending_bout(app, copy) : NULL;
    int self = tournament_find(tournament, &app->old->self.key);
    if (tournament->state == TOURNAMENT_FINISHED)
        return describe_end(tournament);
    if (!copy_is_ours(app, copy) && !roster_find(app, &tournament->organiser))
        return g_strdup(_("The organiser is away. Games go on, and count."));
    if (tournament->paused)
        return g_strdup(_("No new game starts until the organiser goes on."));
    if (bout)
        return advise_on_game(app, copy, bout);
    if (copy_is_wanted(app, copy))
        return advise_player(app, copy);
    if (self != NOBODY && tournament_entrant(tournament, self)->status == ENTRANT_REMOVED)
        return g_strdup(_("The organiser has taken you out of the tournament."));
    return NULL;
}

char *tournaments_bout_trouble(Tournaments *app, guint number)
{
    static const char *const texts[] = {
        [TROUBLE_UNREACHABLE] = N_("%s and %s cannot reach each other. Check their network, or "
                                   "decide the game."),
        [TROUBLE_UNCONFIRMED] = N_("%s and %s have not agreed on their result. Ask them, and "
                                   "decide the game."),
        [TROUBLE_STALLED] = N_("%s and %s are not playing their game. Ask them, or decide it."),
    };
    const Tournament *tournament = tournaments_organised(app);
    const Copy *copy = tournament ? copies_find(app, &tournament->id) : NULL;
    if (!copy || !copy->director || number >= tournament->bouts->len)
        return NULL;
    const Bout *bout = tournament_bout(tournament, number);
    const Witness *witness = director_witness(copy->director, bout);
    Trouble trouble = witness ? witness_trouble(witness, time_now()) : TROUBLE_NONE;
    if (trouble == TROUBLE_NONE)
        return NULL;
    return g_strdup_printf(_(texts[trouble]),
                           tournament_entrant(tournament, bout->pair.players[COLOUR_BLACK])->label,
                           tournament_entrant(tournament, bout->pair.players[COLOUR_WHITE])->label);
}

Milliseconds tournaments_round_countdown(Tournaments *app, const Hash *id)
{
    const Copy *copy = copies_find(app, id);
    const Tournament *tournament = copy ? copy_tournament(copy) : NULL;
    if (!copy || tournament->state != TOURNAMENT_RUNNING || tournament->paused)
        return -1;
    Milliseconds left = copy->countdown_ends - time_now();
    return left > 0 ? left : -1;
}

Milliseconds tournaments_arena_time_left(Tournaments *app, const Hash *id)
{
    const Copy *copy = copies_find(app, id);
    const Tournament *tournament = copy ? copy_tournament(copy) : NULL;
    if (!copy || tournament->charter.format != FORMAT_ARENA ||
        tournament->state != TOURNAMENT_RUNNING)
        return -1;
    return tournament_time_left(tournament, copy_run(app, copy));
}
