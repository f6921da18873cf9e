#include "src/view/lobby/lobby-reports.h"

#include "src/app/app.h"
#include "src/app/games/unfinished.h"
#include "src/app/network/network.h"
#include "src/app/network/strangers.h"
#include "src/app/roster/roster.h"
#include "src/app/switching/switching.h"
#include "src/common/text.h"
#include "src/view/lines.h"
#include "src/view/lobby/login.h"
#include "src/view/lobby/players.h"
#include "src/view/network/report.h"

#include <glib/gi18n.h>

static void add_player(Pool *pool, GString *text, const Player *player)
{
    PlayerView view = player_view(pool, player);
    lines_add(text, "%s", view.label);
    if (view.rating.text)
        g_string_append_printf(text, " (%s %s)", view.rating.game, view.rating.text);
    g_string_append_printf(
        text, ": %s",
        pool_phrases(pool, view.doing, player->address, view.new_key ? _("new key") : NULL));
}

static void add_adjourned(Pool *pool, GString *text, const GPtrArray *unfinished)
{
    for (guint i = 0; i < unfinished->len; i++) {
        const Unfinished *game = unfinished->pdata[i];
        const char *terms = pool_take(pool, terms_describe(&game->terms));
        lines_add(text,
                  ngettext("Adjourned: %s with %s, after %d move (/resume %u)",
                           "Adjourned: %s with %s, after %d moves (/resume %u)", game->ply),
                  terms, game->name, game->ply, i + 1);
    }
}

const char *who_report(Pool *pool, const Call *call)
{
    App *app = call->app;
    g_autoptr(NetworkReport) report = network_report(app->network);
    const GPtrArray *players = roster_players(app->roster);
    GString *text = g_string_assign(lines_new(pool), report->summary);
    for (guint i = 0; i < players->len; i++)
        add_player(pool, text, players->pdata[i]);
    for (guint i = 0; i < report->unreachable->len; i++)
        lines_add(text, _("%s: announced, but unreachable. A firewall may be in the way."),
                  (const char *)report->unreachable->pdata[i]);

    g_autoptr(GPtrArray) strangers = network_strangers(app->network);
    for (guint i = 0; i < strangers->len; i++) {
        const Player *player = strangers->pdata[i];
        lines_add(text, _("%s: waits to be let in, from %s"), player->label, player->address);
    }
    add_adjourned(pool, text, games_unfinished(app->games));
    const GPtrArray *blocked = roster_blocked(app->roster);
    for (guint i = 0; i < blocked->len; i++)
        lines_add(text, _("Blocked: %s"), ((const Player *)blocked->pdata[i])->label);
    if (players->len == 0)
        lines_add(text, "%s", report->advice);
    return text->str;
}

const char *fingerprints_report(Pool *pool, const Call *call)
{
    const PlayerDetails *player = player_details(pool, &call->players[0]->key);
    g_autofree char *theirs = key_fingerprint(&player->key);
    g_autofree char *ours = key_fingerprint(&player->own_key);
    GString *text = lines_new(pool);
    lines_add(text, _("The fingerprint of %s: %s"), player->label, theirs);
    lines_add(text, _("Your fingerprint: %s"), ours);
    if (player->verified)
        lines_add(text, _("You have verified %s."), player->label);
    else
        lines_add(text, _("Compare them with their screen. If they match: /verify \"%s\" yes"),
                  player->label);
    return text->str;
}

const char *login_report(Pool *pool, const Call *call)
{
    GString *text = lines_new(pool);
    lines_add(text,
              switching_is_visitor(call->app->switching)
                  ? _("You are %s, a visitor. Nothing is being saved.")
                  : _("You are playing as %s."),
              roster_self(call->app->roster)->name);
    const LoginView *view = login_view(pool);
    for (guint i = 0; i < view->count; i++) {
        const LoginPlayer *player = &view->players[i];
        g_autofree char *id = text_force_name(player->id);
        if (!player->playing)
            lines_add(text, "%s (%s): %s", player->name, id, player->detail);
    }
    lines_add(text, "%s",
              _("Someone else? Type /player switch NAME, /player add NAME or /player visitor."));
    return text->str;
}

const char *rules_report(Pool *pool, const Call *call)
{
    const Game *game = terms_find_game(call->arguments[0], call->error);
    if (!game)
        return NULL;
    GString *text = g_string_assign(lines_new(pool), _(game->help));
    g_string_replace(text, "\n\n", "\n", 0);
    for (const Opening *const *opening = game->openings; game->openings[1] && *opening; opening++)
        lines_add(text, "opening=%s — %s", (*opening)->name, _((*opening)->summary));
    return text->str;
}
