#include "src/view/lobby/players.h"

#include "src/app/app.h"
#include "src/app/games/games.h"
#include "src/app/roster/roster.h"
#include "src/command/request-json.h"

#include <glib/gi18n.h>

static void add_meeting(Pool *pool, PlayerView *view, const Player *player)
{
    const char *who = pool_player(pool, &player->key);
    if (player->status == STATUS_WAITING && player->table.game) {
        view->meet = button_for(pool, _("Join"), BUTTON_ACCENT, (Request){"join", {who}});
    } else if (player->status == STATUS_FREE || player->status == STATUS_WAITING) {
        view->meet = button_for(pool, _("Challenge"), BUTTON_PLAIN, (Request){"challenge", {who}});
        view->needs_terms = TRUE;
    } else if (player->status == STATUS_PLAYING && player->playing) {
        view->meet = button_for(pool, _("Watch"), BUTTON_PLAIN, (Request){"watch", {who}});
    }
}

PlayerView player_view(Pool *pool, const Player *player)
{
    const Game *game = player->status == STATUS_WAITING ? player->table.game : player->playing;
    PlayerView view = {
        .key = player->key,
        .name = pool_text(pool, player->name),
        .label = pool_text(pool, player->label),
        .status = player->status,
        .doing = pool_take(pool, player_describe(player)),
        .rating = rating_view(pool, &player->key, game),
        .bot = player->bot != 0,
        .new_key = player->new_key,
    };
    if (!games_is_playing(pool_app(pool)->games))
        add_meeting(pool, &view, player);
    return view;
}

json_t *player_view_json(const PlayerView *view)
{
    return json_pack("{so ss ss ss ss so sb sb so sb}", "key", key_json(&view->key), "name",
                     view->name, "label", view->label, "status", status_word(view->status), "doing",
                     view->doing, "rating", rating_view_json(view->rating), "bot", view->bot,
                     "new_key", view->new_key, "meet", button_json(&view->meet), "needs_terms",
                     view->needs_terms);
}

static gboolean may(Pool *pool, Request request)
{
    return command_may(pool_app(pool), pool_viewer(pool), &request, NULL);
}

const PlayerDetails *player_details(Pool *pool, const Key *key)
{
    Roster *roster = pool_app(pool)->roster;
    const Player *player = roster_player(roster, key);
    if (!player)
        return NULL;
    const char *who = pool_player(pool, key);
    PlayerDetails *details = pool_zeros(pool, PlayerDetails, 1);
    *details = (PlayerDetails){
        .label = pool_text(pool, player->label),
        .address = pool_text(pool, player->address),
        .ratings = rating_lines(pool, key),
        .key = *key,
        .own_key = roster_self(roster)->key,
        .new_key = player->new_key,
        .verified = player->verified,
        .muted = player->muted,
        .may_write = may(pool, (Request){"msg"}),
        .toggle_verified = {"verify", {who, player->verified ? "no" : "yes"}},
        .toggle_muted = {player->muted ? "unmute" : "mute", {who}},
        .block = {"block", {who}},
    };
    return details;
}

json_t *player_details_json(const PlayerDetails *details)
{
    g_autofree char *theirs = key_fingerprint(&details->key);
    g_autofree char *ours = key_fingerprint(&details->own_key);
    return json_pack("{ss ss? ss ss ss sb sb sb sb so so so}", "label", details->label, "address",
                     details->address, "ratings", details->ratings, "fingerprint", theirs,
                     "own_fingerprint", ours, "new_key", details->new_key, "verified",
                     details->verified, "muted", details->muted, "may_write", details->may_write,
                     "toggle_verified", request_to_json(&details->toggle_verified), "toggle_muted",
                     request_to_json(&details->toggle_muted), "block",
                     request_to_json(&details->block));
}

const OwnDetails *own_details(Pool *pool)
{
    Roster *roster = pool_app(pool)->roster;
    const Player *self = roster_self(roster);
    OwnDetails *details = pool_zeros(pool, OwnDetails, 1);
    *details = (OwnDetails){
        .key = self->key,
        .name = pool_text(pool, self->name),
        .ratings = rating_lines(pool, &self->key),
        .may_rename = may(pool, (Request){"name"}),
        .do_not_disturb = roster_do_not_disturb(roster),
    };
    return details;
}

json_t *own_details_json(const OwnDetails *details)
{
    g_autofree char *fingerprint = key_fingerprint(&details->key);
    return json_pack("{so ss ss ss sb sb}", "key", key_json(&details->key), "name", details->name,
                     "fingerprint", fingerprint, "ratings", details->ratings, "may_rename",
                     details->may_rename, "do_not_disturb", details->do_not_disturb);
}
