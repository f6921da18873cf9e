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
        return g_strdup_printf(_("“%s” is over."), tournament->options.title);
    return g_strdup_printf(
        ngettext("“%s” is over. The winner is %s.", "“%s” is over. The winners are %s.", count),
        tournament->options.title, winners->str);
}

static gboolean has_new_result(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    for (guint i = 0; i < tournament->games->len; i++)
        if (tournament_game(tournament, i)->decided_at >= replica->told)
            return TRUE;
    return FALSE;
}

/* Entries are news only to the organiser, and a start only if no round follows at once. */
static gboolean has_progressed(App *app, const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (tournament->state == TOURNAMENT_OPEN)
        return replica_is_ours(app, replica);
    if (tournament->state == TOURNAMENT_FINISHED)
        return replica->told_state != TOURNAMENT_FINISHED || has_new_result(replica);
    if (tournament->paused != replica->told_paused)
        return TRUE;
    return tournament->options.format == FORMAT_ARENA ? tournament->state != replica->told_state
                                                      : tournament->round != replica->told_round;
}

char *words_of_change(App *app, const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (replica->told_listed && !has_progressed(app, replica))
        return tournament_awaits_next(tournament) && !replica->told_awaiting &&
                       replica_is_ours(app, replica)
                   ? g_strdup_printf(_("Round %d is complete."), tournament->round)
                   : g_strdup("");
    if (tournament->state == TOURNAMENT_FINISHED)
        return describe_end(tournament);
    g_autofree char *options = tournament_options_describe(&tournament->options);
    g_autofree char *progress = tournament_describe_progress(tournament);
    if (replica->told_listed)
        return g_strjoin(" · ", tournament->options.title, progress, NULL);
    /* Translators: the organiser, the tournament's name, its format and game, and its progress */
    return g_strdup_printf(_("%s is running the tournament “%s”: %s · %s"),
                           tournament->organiser_name, tournament->options.title, options,
                           progress);
}

char *words_of_pairing(App *app, const Replica *replica, const PairedGame *paired)
{
    const Tournament *tournament = replica_tournament(replica);
    if (paired->basis == BASIS_BYE)
        return g_strdup_printf(paired->winner == WINNER_NONE
                                   ? _("Round %d: you have no opponent, and rest.")
                                   : _("Round %d: you have a bye, which scores a point."),
                               paired->round);
    const char *opponent = entrant_opponent(app, replica, paired)->label;
    gboolean black =
        paired->pair.players[COLOUR_BLACK] == tournament_find(tournament, &app->old->self.key);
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

char *words_of_verdict(App *app, const Replica *replica, const PairedGame *paired)
{
    const Tournament *tournament = replica_tournament(replica);
    const char *opponent = entrant_opponent(app, replica, paired)->label;
    Colour seat = paired_game_seat_of(paired, tournament_find(tournament, &app->old->self.key));
    if (paired->basis != BASIS_PENDING)
        return g_strdup_printf(verdict_format(paired, seat), opponent);
    return g_strdup_printf(
        tournament->state == TOURNAMENT_FINISHED
            ? _("The tournament has ended without your game with %s.")
            : _("The organiser has undone the ruling, and your game with %s goes on."),
        opponent);
}

static char *advise_on_game(App *app, const Replica *replica, const PairedGame *paired)
{
    const Entrant *opponent = entrant_opponent(app, replica, paired);
    PairingProgress game = entrant_progress(app, replica, paired);
    if (game.over)
        return g_strdup(_("Your result is on its way to the organiser."));
    if (!game.live && games_is_playing(app))
        return g_strdup_printf(_("%s is waiting. Finish your other game within two minutes."),
                               opponent->label);
    if (!game.live && !roster_find(app, &opponent->key))
        return g_strdup_printf(_("Waiting for %s, who has two minutes to come."), opponent->label);
    return words_of_pairing(app, replica, paired);
}

static char *advise_player(App *app, const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    const PairedGame *paired =
        tournament_latest_game(tournament, tournament_find(tournament, &app->old->self.key));
    if (!tournament_has_in(tournament, &app->old->self.key))
        return g_strdup(_("You have asked to join."));
    if (tournament->state == TOURNAMENT_OPEN)
        return g_strdup(_("You are in. Your first game will start by itself."));
    if (paired && paired->basis == BASIS_BYE && paired->round == tournament->round)
        return words_of_pairing(app, replica, paired);
    return g_strdup(_("Your next game will start by itself."));
}

char *tournaments_advice(Tournaments *app, const Hash *id)
{
    const Replica *replica = replicas_find(app, id);
    if (!replica || replica_length(replica) == 0)
        return NULL;
    const Tournament *tournament = replica_tournament(replica);
    const PairedGame *paired =
        replica_is_wanted(app, replica) ? entrant_pending_game(app, replica) : NULL;
    int self = tournament_find(tournament, &app->old->self.key);
    if (tournament->state == TOURNAMENT_FINISHED)
        return describe_end(tournament);
    if (!replica_is_ours(app, replica) && !roster_find(app, &tournament->organiser))
        return g_strdup(_("The organiser is away. Games go on, and count."));
    if (tournament->paused)
        return g_strdup(_("No new game starts until the organiser goes on."));
    if (paired)
        return advise_on_game(app, replica, paired);
    if (replica_is_wanted(app, replica))
        return advise_player(app, replica);
    if (self != NOBODY && tournament_entrant(tournament, self)->status == ENTRANT_REMOVED)
        return g_strdup(_("The organiser has taken you out of the tournament."));
    return NULL;
}

char *tournaments_game_trouble(Tournaments *app, guint number)
{
    static const char *const texts[] = {
        [TROUBLE_UNREACHABLE] = N_("%s and %s cannot reach each other. Check their network, or "
                                   "decide the game."),
        [TROUBLE_UNCONFIRMED] = N_("%s and %s have not agreed on their result. Ask them, and "
                                   "decide the game."),
        [TROUBLE_STALLED] = N_("%s and %s are not playing their game. Ask them, or decide it."),
    };
    const Tournament *tournament = tournaments_organised(app);
    const Replica *replica = tournament ? replicas_find(app, &tournament->id) : NULL;
    if (!replica || !replica->director || number >= tournament->games->len)
        return NULL;
    const PairedGame *paired = tournament_game(tournament, number);
    const Witness *witness = director_witness(replica->director, paired);
    Trouble trouble = witness ? witness_trouble(witness, time_now()) : TROUBLE_NONE;
    if (trouble == TROUBLE_NONE)
        return NULL;
    return g_strdup_printf(
        _(texts[trouble]),
        tournament_entrant(tournament, paired->pair.players[COLOUR_BLACK])->label,
        tournament_entrant(tournament, paired->pair.players[COLOUR_WHITE])->label);
}

Milliseconds tournaments_round_countdown(Tournaments *app, const Hash *id)
{
    const Replica *replica = replicas_find(app, id);
    const Tournament *tournament = replica ? replica_tournament(replica) : NULL;
    if (!replica || tournament->state != TOURNAMENT_RUNNING || tournament->paused)
        return -1;
    Milliseconds left = replica->countdown_ends - time_now();
    return left > 0 ? left : -1;
}

Milliseconds tournaments_arena_time_left(Tournaments *app, const Hash *id)
{
    const Replica *replica = replicas_find(app, id);
    const Tournament *tournament = replica ? replica_tournament(replica) : NULL;
    if (!replica || tournament->options.format != FORMAT_ARENA ||
        tournament->state != TOURNAMENT_RUNNING)
        return -1;
    return tournament_time_left(tournament, replica_run(app, replica));
}
