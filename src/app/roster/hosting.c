#include "src/app/roster/hosting.h"

#include "src/app/network/host.h"
#include "src/app/roster/roster-private.h"

json_t *hosting_describe(Roster *roster)
{
    HostPlace place = network_own_place(roster->network);
    const char *listen = network_listen_text(roster->network);
    return json_pack("{so ss si ss? sI sb so so}", "key", json_hex(&place.key, KEY_SIZE), "name",
                     roster->self.name, "port", place.port, "listen", listen, "moves",
                     (json_int_t)place.moves, "open", place.room.is_open, "room",
                     json_hex(&place.room.key, HASH_SIZE), "exact_room",
                     json_hex(&place.room.exact_key, HASH_SIZE));
}

json_t *hosting_vouch(Roster *roster, const Key *guest)
{
    Voucher voucher = voucher_issue(settings_signer(roster->settings), roster->self.name, guest);
    g_autoptr(GBytes) bytes = voucher_encode(&voucher);
    mesh_add_guest(network_mesh(roster->network), guest);
    return json_hex_bytes(bytes);
}

void hosting_set_options(const json_t *host, AppOptions *options)
{
    options->listen = g_strdup(json_get_text(host, "listen"));
    options->discovery = g_strdup("off");
}

gboolean hosting_follow(Roster *roster, const json_t *host)
{
    gint64 port = json_get_number(host, "port", G_MAXUINT16);
    HostPlace place = {.port = (guint16)port,
                       .room.is_open = json_get_flag(host, "open"),
                       .moves = json_get_number(host, "moves", G_MAXINT64)};
    if (port <= 0 || !json_get_hex(host, "key", &place.key, KEY_SIZE) ||
        !json_get_hex(host, "room", &place.room.key, HASH_SIZE) ||
        !json_get_hex(host, "exact_room", &place.room.exact_key, HASH_SIZE))
        return FALSE;
    network_follow_host(roster->network, &place);
    return TRUE;
}

gboolean hosting_take_voucher(Roster *roster, const json_t *voucher)
{
    g_autoptr(GBytes) bytes = json_to_bytes(voucher);
    Voucher own = voucher_decode(bytes);
    voucher_countersign(&own, settings_signer(roster->settings));
    if (!voucher_is_from(&own, &network_host(roster->network)->key) ||
        !voucher_holds(&own, &roster->self.key))
        return FALSE;
    self_set_voucher(roster, &own);
    return TRUE;
}

gboolean hosting_is_vouched(Roster *roster, const json_t *host)
{
    const Voucher *own = &roster->self.voucher;
    return voucher_is_from(own, &network_host(roster->network)->key) &&
           json_text_is(host, "name", own->host_name);
}
