/* The sheet about another player: to write to them, mute, block or verify them. */
#include "src/app/app.h"
#include "src/app/roster/roster.h"
#include "src/view/guest/sections.h"
#include "src/view/lobby/players.h"

#include <glib/gi18n.h>

static json_t *switch_json(Pool *pool, const char *label, gboolean on, Request request)
{
    Button flip = button_for(pool, label, BUTTON_PLAIN, request);
    return guest_switch_json(&flip, on, NULL);
}

static json_t *fingerprint_json(Pool *pool, const char *title, const Key *key)
{
    return json_pack("{ss ss}", "title", title, "words", pool_take(pool, key_fingerprint(key)));
}

static json_t *proof_json(Pool *pool, const PlayerDetails *details)
{
    return json_pack(
        "{ss s[oo] ss so}", "title", _("Details"), "fingerprints",
        fingerprint_json(pool, _("Their fingerprint"), &details->key),
        fingerprint_json(pool, _("Yours"), &details->own_key), "advice",
        _("Read both aloud to each other. If they match, nobody is posing as this player."),
        "verified",
        switch_json(pool, _("Verified: the fingerprints match"), details->verified,
                    details->toggle_verified));
}

static json_t *player_json(GuestCall *call)
{
    const Key *key = call->state;
    Pool *pool = call->pool;
    const PlayerDetails *details = player_details(pool, key);
    if (!details) {
        call->place->sheet = NULL;
        return NULL;
    }
    PlayerView row = player_view(pool, roster_player(pool_app(pool)->roster, key));
    Button write = {0},
           block = button_if_possible(pool, _("Block"), BUTTON_DESTRUCTIVE, details->block);
    if (details->may_write)
        write = button_local(pool, _("Send a Message"), BUTTON_ACCENT,
                             (Request){"chat.write", {pool_player(pool, key)}});
    const char *warning = _("A player of this name had a different key before. It may be a new "
                            "computer, or someone else. Compare fingerprints to be sure.");
    return json_pack(
        "{ss so ss ss ss ss? so so so so}", "title", row.label, "key", key_json(key), "name",
        row.name, "doing", row.doing, "ratings", details->ratings, "warning",
        details->new_key ? warning : NULL, "write", button_json(&write), "mute",
        switch_json(pool, _("Mute their messages"), details->muted, details->toggle_muted), "block",
        button_json(&block), "proof", proof_json(pool, details));
}

static gboolean open_player(GuestCall *call)
{
    if (!guest_read_player(call->arguments[0], call->state, call->error))
        return FALSE;
    call->place->sheet = "player";
    return TRUE;
}

static const GuestAction actions[] = {{"player", open_player}, {NULL}};

const GuestSection guest_player_section = {"player", .state_size = sizeof(Key), .json = player_json,
                                           .actions = actions};
