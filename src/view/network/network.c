#include "src/view/network/network.h"

#include "src/app/app.h"
#include "src/app/network/network.h"
#include "src/app/network/strangers.h"
#include "src/app/roster/roster.h"
#include "src/command/call.h"
#include "src/common/limits.h"
#include "src/profile/settings.h"
#include "src/view/invite/invite.h"
#include "src/view/lines.h"
#include "src/view/network/report.h"

#include <glib/gi18n.h>

NetworkStatus network_status(Pool *pool)
{
    static const char *const healths[] = {
        [HEALTH_GOOD] = "good", [HEALTH_LIMITED] = "limited", [HEALTH_DOWN] = "down"};
    g_autoptr(NetworkReport) report = network_report(pool_app(pool)->network);
    const char *summary = pool_phrases(pool, report->summary, invite_status(pool));
    return (NetworkStatus){summary, pool_printf(pool, _("Network: %s"), summary),
                           healths[report->health]};
}

json_t *network_status_json(NetworkStatus status)
{
    return json_pack("{ss ss ss}", "summary", status.summary, "spoken", status.spoken, "health",
                     status.health);
}

static void add_log(Pool *pool, NetworkView *view)
{
    const GPtrArray *lines = network_log_lines(pool_app(pool)->network);
    NetworkLogView *log = pool_zeros(pool, NetworkLogView, lines->len);
    for (guint i = 0; i < lines->len; i++) {
        const NetworkLogLine *line = lines->pdata[i];
        log[i] =
            (NetworkLogView){local_time_text(pool, line->date, "%T"), pool_text(pool, line->text)};
    }
    view->log = log;
    view->log_count = lines->len;
}

static void add_typed(Pool *pool, Cards *cards)
{
    const GPtrArray *typed = network_typed_addresses(pool_app(pool)->network);
    for (guint i = 0; i < typed->len; i++) {
        Card card = {"plain", typed->pdata[i], .title = typed->pdata[i]};
        card.buttons[0] =
            button_for(pool, _("Forget"), BUTTON_PLAIN, (Request){"forget", {card.id}});
        cards_add(pool, cards, &card);
    }
}

const NetworkView *network_view(Pool *pool)
{
    App *app = pool_app(pool);
    g_autoptr(NetworkReport) report = network_report(app->network);
    gboolean in_room = network_in_room(app->network);
    NetworkView *view = pool_zeros(pool, NetworkView, 1);
    *view = (NetworkView){
        .addresses = report->addresses[0] ? pool_take(pool, g_strjoinv("\n", report->addresses))
                                          : _("No network is connected"),
        .port = pool_printf(pool, "%d", report->port),
        .links = pool_printf(pool, "%u", report->links),
        .discovery = pool_text(pool, report->discovery),
        .room_state = in_room
                          ? _("You are in a room. Only players with its passphrase can see you.")
                          : _("You are in the open lobby. Players who enter the same "
                              "passphrase see only each other."),
        .passphrase = pool_viewer(pool) == AUDIENCE_OWNER
                          ? pool_text(pool, network_passphrase(app->network))
                          : NULL,
        .in_room = in_room,
        .room_locked = settings_is_locked(app->settings, SETTING_ROOM),
        .subnets_state = pool_take(pool, network_describe_subnets(app->network)),
        .subnets = pool_take(pool, network_admitted_subnets(app->network)),
        .subnets_locked = settings_is_locked(app->settings, SETTING_SUBNETS),
    };
    add_typed(pool, &view->typed);
    add_log(pool, view);
    return view;
}

json_t *network_view_json(const NetworkView *view)
{
    json_t *log = json_array();
    for (guint i = 0; i < view->log_count; i++)
        json_array_append_new(
            log, json_pack("{ss ss}", "time", view->log[i].time, "text", view->log[i].text));
    return json_pack("{ss ss ss ss so so ss ss? sb sb ss ss sb}", "addresses", view->addresses,
                     "port", view->port, "links", view->links, "discovery", view->discovery,
                     "typed", cards_json(&view->typed), "log", log, "room_state", view->room_state,
                     "passphrase", view->passphrase, "in_room", view->in_room, "room_locked",
                     view->room_locked, "subnets_state", view->subnets_state, "subnets",
                     view->subnets, "subnets_locked", view->subnets_locked);
}

const char *network_trying(Pool *pool, const char *address)
{
    pool_expire_in(pool, DIAL_TIMEOUT_MS);
    return pool_printf(pool, _("Trying %s…"), address);
}

const char *network_new_passphrase(Pool *pool)
{
    return pool_take(pool, network_invent_passphrase());
}

const char *network_text_report(Pool *pool, const Call *call)
{
    g_autoptr(NetworkReport) report = network_report(call->app->network);
    g_autofree char *fingerprint = key_fingerprint(&roster_self(call->app->roster)->key);
    const NetworkView *view = network_view(pool);
    GString *text = g_string_assign(lines_new(pool), network_status(pool).summary);
    lines_add(text, "%s", view->discovery);
    lines_add(text, ngettext("Port %d, %u link", "Port %d, %u links", report->links), report->port,
              report->links);
    for (char **address = report->addresses; *address; address++)
        lines_add(text, _("Your address: %s"), *address);
    lines_add(text, _("Your fingerprint: %s"), fingerprint);
    for (guint i = 0; i < view->typed.count; i++)
        lines_add(text, _("Typed address: %s"), view->typed.at[i].title);
    for (guint i = 0; i < view->log_count; i++)
        lines_add(text, "%s  %s", view->log[i].time, view->log[i].text);
    return text->str;
}
