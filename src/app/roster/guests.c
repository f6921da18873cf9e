/* The players who are somebody's guests. */
#include "src/app/roster/roster-private.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

static const Player *find_anyone(Roster *roster, const Key *key)
{
    return key_equal(key, &roster->self.key) ? &roster->self : roster_find(roster, key);
}

/* Anybody can sign any name, so a host who is not here to be told from namesakes has some id. */
static void label_host(Roster *roster, Player *guest)
{
    const Player *host = guest->via ? find_anyone(roster, &guest->via->host) : NULL;
    g_clear_pointer(&guest->host_label, g_free);
    if (host && host->label)
        guest->host_label = g_strdup(host->label);
    else if (guest->via)
        guest->host_label = g_strdup_printf("%s#%.*s", guest->via->host_name, LABEL_DIGITS,
                                            key_hex(&guest->via->host).text);
}

void guests_label_hosts(Roster *roster)
{
    label_host(roster, &roster->self);
    for (guint i = 0; i < roster->players->len; i++)
        label_host(roster, roster->players->pdata[i]);
}

void guests_set_voucher(Roster *roster, Player *player, const Voucher *voucher)
{
    player->voucher = *voucher;
    player->via = voucher_is_set(voucher) ? &player->voucher : NULL;
    label_host(roster, player);
}

void guests_read_status(Roster *roster, Player *player, const json_t *message)
{
    g_autoptr(GBytes) bytes = json_to_bytes(json_object_get(message, "via"));
    g_autoptr(GBytes) checked = voucher_encode(&player->voucher);
    if (!bytes || !g_bytes_equal(bytes, checked)) {
        Voucher voucher = voucher_decode(bytes);
        gboolean holds = voucher_is_set(&voucher) && voucher_holds(&voucher, &player->key);
        guests_set_voucher(roster, player, holds ? &voucher : &(Voucher){0});
    }
    player->off_screen = player->via && json_get_flag(message, "off_screen");
}

void guests_write_status(const Player *self, json_t *message)
{
    if (!self->via)
        return;
    g_autoptr(GBytes) bytes = voucher_encode(self->via);
    json_object_set_new(message, "via", json_hex_bytes(bytes));
    if (self->off_screen)
        json_object_set_new(message, "off_screen", json_true());
}

/* A guest hears of everyone else through the link to their host. */
gboolean guests_may_block(Roster *roster, const Player *player, GError **error)
{
    if (voucher_is_from(&roster->self.voucher, &player->key))
        return fail(error, _("You are playing through %s’s computer. You can mute them instead."),
                    player->label);
    return !voucher_is_from(&player->voucher, &roster->self.key) ||
           fail(error, _("%s is your guest. Remove or mute them instead."), player->label);
}

static gboolean is_own_guest(const Roster *roster, const Player *player)
{
    return player && voucher_is_from(&player->voucher, &roster->self.key);
}

gboolean guests_refuse_room(Roster *roster, GError **error)
{
    for (guint i = 0; i < roster->players->len; i++) {
        const Player *player = roster->players->pdata[i];
        if (is_own_guest(roster, player) && player->status == STATUS_PLAYING &&
            !(player->opponent_name &&
              is_own_guest(roster, roster_find(roster, &player->opponent))))
            return !fail(error,
                         _("Your guest %s is in a game, and would have to change room with you."),
                         player->label);
    }
    return FALSE;
}
