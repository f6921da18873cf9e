#include "src/view/tournament/status.h"

#include "src/app/app.h"
#include "src/app/tournaments/tournaments.h"
#include "src/app/tournaments/words.h"
#include "src/session/session.h"

#include <glib/gi18n.h>

gboolean tournament_is_known(App *app, const Hash *id)
{
    return tournaments_find(app->tournaments, id) != NULL;
}

Hash tournament_own_id(App *app)
{
    const Tournament *own = tournaments_entered(app->tournaments);
    if (!own)
        own = tournaments_organised(app->tournaments);
    return own ? own->id : (Hash){0};
}

const char *tournament_summary(Pool *pool, const Tournament *tournament)
{
    return pool_phrases(pool, pool_take(pool, words_of_options(&tournament->options)),
                        pool_take(pool, words_of_progress(tournament)));
}

TournamentHeading tournament_heading(Pool *pool, const Tournament *tournament)
{
    Tournaments *tournaments = pool_app(pool)->tournaments;
    TournamentHeading heading = {pool_text(pool, tournament->options.title),
                                 tournament_summary(pool, tournament)};
    Milliseconds left = tournaments_arena_time_left(tournaments, &tournament->id);
    /* An arena's clock would flicker if it gave way to each pair's countdown. */
    gboolean arena = left >= 0;
    if (!arena)
        left = tournaments_round_countdown(tournaments, &tournament->id);
    if (left < 0)
        return heading;
    /* Translators: each of these two stands before a time such as 0:09. */
    heading.caption = arena ? _("Time left") : _("Games begin in");
    heading.time = pool_take(pool, time_format_clock(left));
    if (!arena || (left > 0 && !tournament->paused))
        pool_expire_in(pool, left % 1000 + 1);
    return heading;
}

json_t *tournament_heading_json(const TournamentHeading *heading)
{
    return json_pack("{ss ss ss? ss?}", "title", heading->title, "summary", heading->summary,
                     "caption", heading->caption, "time", heading->time);
}

static const char *advise_on_game(Pool *pool, const Tournament *tournament, const OwnPart *part)
{
    App *app = pool_app(pool);
    Colour other = colour_other(paired_game_seat_of(part->game, part->number));
    const Entrant *opponent = tournament_entrant(tournament, part->game->pair.players[other]);
    if (part->game_is_over)
        return _("Your result is on its way to the organiser.");
    if (!part->game_is_live && games_is_playing(app->games))
        return pool_printf(pool, _("%s is waiting. Finish your other game within two minutes."),
                           opponent->label);
    if (!part->game_is_live && !roster_player(app->roster, &opponent->key))
        return pool_printf(pool, _("Waiting for %s, who has two minutes to come."),
                           opponent->label);
    return pool_take(pool, words_of_pairing(tournament, part->number, part->game));
}

static const char *advise_player(Pool *pool, const Tournament *tournament, int self)
{
    const PairedGame *paired = tournament_latest_game(tournament, self);
    if (self == NOBODY || tournament_entrant(tournament, self)->status != ENTRANT_IN)
        return _("You have asked to join.");
    if (tournament->state == TOURNAMENT_OPEN)
        return _("You are in. Your first game will start by itself.");
    if (paired && paired->basis == BASIS_BYE && paired->round == tournament->round)
        return pool_take(pool, words_of_pairing(tournament, self, paired));
    return _("Your next game will start by itself.");
}

const char *tournament_advice(Pool *pool, const Tournament *tournament)
{
    App *app = pool_app(pool);
    OwnPart part = tournaments_own_part(app->tournaments, &tournament->id);
    if (tournament->state == TOURNAMENT_FINISHED)
        return pool_take(pool, words_of_end(tournament));
    if (!part.organises && !roster_player(app->roster, &tournament->organiser))
        return _("The organiser is away. Games go on, and count.");
    if (tournament->paused)
        return _("No new game starts until the organiser goes on.");
    if (part.game)
        return advise_on_game(pool, tournament, &part);
    if (part.plays)
        return advise_player(pool, tournament, part.number);
    if (part.number != NOBODY &&
        tournament_entrant(tournament, part.number)->status == ENTRANT_REMOVED)
        return _("The organiser has taken you out of the tournament.");
    return NULL;
}

static gboolean is_on_the_board(App *app, const Tournament *tournament, const PairedGame *paired)
{
    const Session *session = games_session(app->games);
    const Header *header = session ? match_header(session_match(session)) : NULL;
    return header && hash_equal(&header->tournament, &tournament->id) &&
           header->game_number == paired->number;
}

gboolean tournament_calls_us(Pool *pool, const Tournament *tournament)
{
    App *app = pool_app(pool);
    int player = tournament_find(tournament, &roster_self(app->roster)->key);
    const PairedGame *paired = player == NOBODY ? NULL : tournament_latest_game(tournament, player);
    if (paired && paired->basis == BASIS_BYE)
        return paired->round == tournament->round &&
               tournaments_round_countdown(app->tournaments, &tournament->id) >= 0;
    return paired && paired->basis == BASIS_PENDING && !is_on_the_board(app, tournament, paired);
}

const char *tournament_countdown(Pool *pool, const Tournament *tournament)
{
    Milliseconds left = tournaments_round_countdown(pool_app(pool)->tournaments, &tournament->id);
    if (left < 0 || !tournament_calls_us(pool, tournament))
        return NULL;
    int seconds = (int)((left + 999) / 1000);
    pool_expire_in(pool, left % 1000 + 1);
    return pool_printf(
        pool, ngettext("The games begin in %d s.", "The games begin in %d s.", seconds), seconds);
}
