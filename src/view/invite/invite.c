#include "src/view/invite/invite.h"

#include "src/app/app.h"
#include "src/app/guests/guests.h"
#include "src/app/roster/roster.h"
#include "src/view/lines.h"

#include <glib/gi18n.h>

static Guests *guests_of(const Pool *pool)
{
    return pool_app(pool)->guests;
}

static const char *describe_audience(Pool *pool, const GuestNetwork *network)
{
    if (network->ssid)
        /* Translators: the %s is the name of a Wi-Fi network. */
        return pool_printf(pool, _("Phones, tablets and laptops on %s"), network->ssid);
    if (network->kind == NETWORK_LOOPBACK)
        return _("Browsers on this computer");
    return network->kind == NETWORK_WIRELESS ? _("Phones, tablets and laptops on this Wi-Fi")
                                             : _("Phones, tablets and laptops on this network");
}

const Poster *invite_poster(Pool *pool)
{
    const Invitation *invitation = guests_invitation(guests_of(pool));
    if (!invitation)
        return NULL;
    const char *words = pool_take(pool, g_strdelimit(g_strdup(invitation->code), "-", ' '));
    Poster *poster = pool_zeros(pool, Poster, 1);
    *poster = (Poster){
        .url = pool_text(pool, invitation->url),
        .address = pool_text(pool, invitation->address),
        .code = pool_text(pool, invitation->code),
        .words = words,
        .audience = describe_audience(pool, guests_network(guests_of(pool))),
        /* Translators: the %s is two made-up words, which guests type to come in. */
        .code_line = pool_printf(pool, _("Code: %s"), words),
        .spoken = pool_printf(pool, _("Guests scan this QR code, or open %s and type the code %s."),
                              invitation->address, words),
        .qr = qr_encode(pool, invitation->url),
    };
    poster->or_type =
        poster->qr.side ? _("Scan, or type this into a browser") : _("Type this into a browser");
    return poster;
}

static const char *name_network(const GuestNetwork *network)
{
    static const char *const kinds[] = {[NETWORK_TUNNEL] = N_("VPN"),
                                        [NETWORK_WIRED] = N_("Wired network"),
                                        [NETWORK_WIRELESS] = N_("Wi-Fi")};
    if (network->ssid)
        return network->ssid;
    return kinds[network->kind] ? _(kinds[network->kind]) : network->interface;
}

static void add_networks(Pool *pool, InviteView *view)
{
    const GPtrArray *networks = guests_networks(guests_of(pool));
    view->network_count = networks->len > 1 ? networks->len : 0;
    Button *buttons = pool_zeros(pool, Button, view->network_count);
    for (guint i = 0; i < view->network_count; i++) {
        const GuestNetwork *network = networks->pdata[i];
        buttons[i] = button_for(pool, pool_phrases(pool, name_network(network), network->host),
                                BUTTON_PLAIN, (Request){"invite at", {network->host}});
        if (network == guests_network(guests_of(pool)))
            view->network_chosen = i;
    }
    view->networks = buttons;
}

static const char *advise(Pool *pool, const InviteView *view)
{
    const Invitation *invitation = guests_invitation(guests_of(pool));
    if (!invitation->overdue)
        return NULL;
    if (guests_network(guests_of(pool))->kind == NETWORK_LOOPBACK)
        return _("To invite other devices, start Parlour without --listen.");
    GString *text = g_string_assign(
        lines_new(pool), _("Guests must be on the same Wi-Fi, with mobile data and any VPN off."));
    lines_add(text, _("A firewall on this computer must let in TCP port %d."), invitation->port);
    if (view->network_count > 0)
        lines_add(text, _("This computer is on several networks. Try another."));
    lines_add(text, _("Public and guest Wi-Fi often keep devices apart. If so, put everyone on one "
                      "phone’s hotspot."));
    g_string_replace(text, "\n", "\n• ", 0);
    return g_string_prepend(text, "• ")->str;
}

static const char *explain_no_poster(Pool *pool)
{
    g_autoptr(GError) error = NULL;
    if (!guests_may_invite(guests_of(pool), &error))
        return pool_text(pool, error->message);
    if (!guests_door_is_open(guests_of(pool)))
        return _("The door is closed. Nobody new can come in.");
    return guests_server_listens(guests_of(pool))
               ? _("Guests can be invited as soon as this computer is on a network.")
               : _("Opening the door…");
}

static void add_returning_card(Pool *pool, Cards *cards, const ReturningGuest *guest)
{
    Card card = {"question", guest->number};
    card.title = pool_printf(pool, _("%s asks to come back"), guest->name);
    card.detail = pool_printf(pool, _("Their screen should show %s."), guest->number);
    card.buttons[0] =
        button_for(pool, _("Turn Away"), BUTTON_PLAIN, (Request){"guests refuse", {card.id}});
    card.buttons[1] =
        button_for(pool, _("Let In"), BUTTON_PLAIN, (Request){"guests readmit", {card.id}});
    cards_add(pool, cards, &card);
}

static const char *count_returning(Pool *pool)
{
    guint count = guests_returning(guests_of(pool))->len;
    const char *format =
        ngettext("%u guest asks to come back", "%u guests ask to come back", count);
    return count ? pool_printf(pool, format, count) : NULL;
}

/* The button names those who are shown, so that nobody slips in as it is pressed. */
static void add_returning(Pool *pool, InviteView *view)
{
    const GPtrArray *returning = guests_returning(guests_of(pool));
    GString *numbers = lines_new(pool);
    for (guint i = 0; i < returning->len; i++) {
        const ReturningGuest *guest = returning->pdata[i];
        add_returning_card(pool, &view->returning, guest);
        g_string_append_printf(numbers, "%s%s", i ? " " : "", guest->number);
    }
    view->waiting = count_returning(pool);
    if (returning->len > 1)
        view->readmit_all = button_for(pool, _("Let All In"), BUTTON_ACCENT,
                                       (Request){"guests readmit", {numbers->str}});
}

static const char *describe_guest(Pool *pool, const Guest *guest)
{
    const Player *player = roster_player(pool_app(pool)->roster, &guest->player.key);
    if (!player)
        return guest->connected ? _("Coming in…") : _("Not connected");
    Player plain = *player;
    plain.via = NULL; /* whose guest they are goes without saying */
    return pool_phrases(pool, guest->connected ? NULL : _("Not connected"),
                        pool_take(pool, player_describe(&plain)));
}

static const char *count_guests(Pool *pool, guint count)
{
    return count ? pool_printf(pool, ngettext("%u guest", "%u guests", count), count) : NULL;
}

static void add_guests(Pool *pool, InviteView *view)
{
    const GPtrArray *inside = guests_inside(guests_of(pool));
    for (guint i = 0; i < inside->len; i++) {
        const Guest *guest = inside->pdata[i];
        const char *who = pool_player(pool, &guest->player.key);
        Card card = {"guest",
                     guest->id,
                     &guest->player.key,
                     guest->player.name,
                     guest->player.label,
                     describe_guest(pool, guest)};
        if (command_may(pool_app(pool), pool_viewer(pool), &(Request){"guests rename"}, NULL))
            card.buttons[0] = button_local(pool, C_("button", "Rename"), BUTTON_PLAIN,
                                           (Request){ASK_TO_RENAME_GUEST, {who}});
        card.buttons[1] =
            button_local(pool, _("Remove"), BUTTON_PLAIN, (Request){ASK_TO_REMOVE_GUEST, {who}});
        cards_add(pool, &view->guests, &card);
    }
    view->heading = count_guests(pool, inside->len);
    if (!view->heading)
        return;
    view->footnote = _("This computer stays awake for your guests. Closing its lid still cuts "
                       "them off.");
    view->dismiss =
        button_local(pool, _("Send All Home"), BUTTON_PLAIN, (Request){ASK_TO_DISMISS_GUESTS});
}

static void add_buttons(Pool *pool, InviteView *view)
{
    if (!guests_door_is_open(guests_of(pool))) {
        view->door = button_for(pool, _("Open the Door"), BUTTON_ACCENT, (Request){"invite"});
        return;
    }
    view->door = button_for(pool, _("Close the Door"), BUTTON_PLAIN, (Request){"invite off"});
    view->new_code = button_for(pool, _("New Code"), BUTTON_PLAIN, (Request){"invite new"});
    view->full_screen = button_local(pool, _("Full Screen"), BUTTON_PLAIN, (Request){SHOW_POSTER});
}

const InviteView *invite_view(Pool *pool)
{
    InviteView *view = pool_zeros(pool, InviteView, 1);
    view->poster = invite_poster(pool);
    if (view->poster) {
        add_networks(pool, view);
        view->advice = advise(pool, view);
    } else {
        view->notice = explain_no_poster(pool);
    }
    add_returning(pool, view);
    add_guests(pool, view);
    add_buttons(pool, view);
    return view;
}

json_t *invite_view_json(const InviteView *view)
{
    json_t *networks = json_array();
    for (guint i = 0; i < view->network_count; i++)
        json_array_append_new(networks, button_json(&view->networks[i]));
    return json_pack("{ss? ss? so ss? so so ss? so so so so so}", "url",
                     view->poster ? view->poster->url : NULL, "notice", view->notice, "networks",
                     networks, "advice", view->advice, "returning", cards_json(&view->returning),
                     "readmit_all", button_json(&view->readmit_all), "heading", view->heading,
                     "guests", cards_json(&view->guests), "dismiss", button_json(&view->dismiss),
                     "full_screen", button_json(&view->full_screen), "new_code",
                     button_json(&view->new_code), "door", button_json(&view->door));
}

Button invite_button(Pool *pool)
{
    if (!command_may(pool_app(pool), pool_viewer(pool), &(Request){"invite"}, NULL))
        return (Button){0};
    return button_local(pool, _("Invite Guests"), BUTTON_PLAIN, (Request){SHOW_INVITATION});
}

const char *invite_status(Pool *pool)
{
    const char *door = guests_door_is_open(guests_of(pool)) ? _("door open to guests") : NULL;
    const char *count = count_guests(pool, guests_count_present(guests_of(pool)));
    if (!count && guests_inside(guests_of(pool))->len > 0)
        count = _("guests can come back");
    return door || count ? pool_phrases(pool, door, count) : NULL;
}

const char *invite_reason_to_stay_awake(Pool *pool)
{
    return guests_count_present(guests_of(pool)) ? _("Guests are playing") : NULL;
}

void invite_cards_add(Pool *pool, Cards *cards)
{
    const GPtrArray *returning = guests_returning(guests_of(pool));
    if (returning->len == 1)
        add_returning_card(pool, cards, returning->pdata[0]);
    if (returning->len <= 1)
        return;
    Card card = {"question", "returning", .title = count_returning(pool)};
    card.buttons[0] =
        button_local(pool, _("Show Guests"), BUTTON_PLAIN, (Request){SHOW_INVITATION});
    cards_add(pool, cards, &card);
}
