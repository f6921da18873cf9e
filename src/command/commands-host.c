/* The commands of a host. */
#include "src/app/app.h"
#include "src/app/guests/guests.h"
#include "src/command/call.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/profile/settings.h"

#include <glib/gi18n.h>

static gboolean may_invite(Call *call)
{
    return guests_may_invite(call->app->guests, call->error);
}

static gboolean run_invite(Call *call)
{
    return guests_open_door(call->app->guests, call->command->variant, call->error);
}

static gboolean run_shut(Call *call)
{
    guests_shut_door(call->app->guests);
    return call_reply(call, "%s",
                      guests_inside(call->app->guests)->len
                          ? _("The door is closed. The guests who are inside can stay.")
                          : _("The door is closed."));
}

static gboolean may_choose_network(Call *call)
{
    return guests_invitation(call->app->guests) ||
           fail(call->error, _("There is no invitation yet. Type /invite first."));
}

static gboolean run_choose_network(Call *call)
{
    return guests_choose_network(call->app->guests, call->arguments[0], call->error);
}

static const Guest *find_guest(const Call *call)
{
    return guests_find(call->app->guests, call->arguments[0], call->error);
}

static gboolean may_remove(Call *call)
{
    return !*call->arguments[0] || find_guest(call);
}

static gboolean run_remove(Call *call)
{
    if (!*call->arguments[1])
        return call_report(call);
    if (g_ascii_strcasecmp(call->arguments[1], "yes") != 0)
        return call_fail_usage(call);
    const Guest *guest = find_guest(call);
    guests_remove(call->app->guests, guest);
    return call_reply(call, _("%s is removed."), guest->player.label);
}

static gboolean may_rename(Call *call)
{
    return may_remove(call) &&
           settings_check_unlocked(call->app->settings, SETTING_NAME, call->error);
}

static gboolean run_rename(Call *call)
{
    const Guest *guest = find_guest(call);
    return guests_rename(call->app->guests, guest, call->arguments[1], call->error) &&
           call_reply(call, _("%s is renamed."), guest->player.label);
}

static gboolean may_answer(Call *call)
{
    return guests_returning(call->app->guests)->len > 0 ||
           fail(call->error, _("No guest is asking to come back."));
}

/* Of ReturningGuest. Whoever has given up since the numbers were read does not hold up the rest. */
static GPtrArray *choose_returning(const Call *call)
{
    const GPtrArray *all = guests_returning(call->app->guests);
    gboolean everyone = g_ascii_strcasecmp(call->arguments[0], "all") == 0;
    g_auto(GStrv) numbers = g_strsplit_set(call->arguments[0], " ,", -1);
    GPtrArray *chosen = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++) {
        const ReturningGuest *guest = all->pdata[i];
        if (everyone || g_strv_contains((const char *const *)numbers, guest->number))
            g_ptr_array_add(chosen, all->pdata[i]);
    }
    return chosen;
}

static gboolean run_answer(Call *call)
{
    gboolean allow = call->command->variant;
    g_autoptr(GPtrArray) chosen = choose_returning(call);
    if (chosen->len == 0)
        return fail(call->error, _("No guest is asking with that number."));
    g_autoptr(GString) reply = g_string_new(NULL);
    for (guint i = 0; i < chosen->len; i++) {
        const ReturningGuest *guest = chosen->pdata[i];
        guests_readmit(call->app->guests, guest, allow);
        g_string_append(reply, i ? "\n" : "");
        g_string_append_printf(reply, allow ? _("%s is let in.") : _("%s is turned away."),
                               guest->name);
    }
    return call_reply(call, "%s", reply->str);
}

static gboolean may_dismiss(Call *call)
{
    return guests_inside(call->app->guests)->len > 0 || fail(call->error, _("You have no guests."));
}

static gboolean run_dismiss(Call *call)
{
    guests_dismiss(call->app->guests);
    return call_reply(call, _("The door is closed, and your guests are sent home. Their games are "
                              "kept for when you invite them again."));
}

static gboolean may_allow(Call *call)
{
    return settings_check_unlocked(call->app->settings, SETTING_GUESTS, call->error);
}

static gboolean run_allow(Call *call)
{
    gboolean on = call->command->variant;
    if (!settings_set_choice(call->app->settings, SETTING_GUESTS, on, call->error))
        return FALSE;
    if (!on)
        guests_dismiss(call->app->guests);
    return call_reply(call, "%s", on ? _("Guests can be invited.") : _("Guests are turned off."));
}

/* clang-format off */
const Command host_commands[] = {
    {"invite", run_invite, may_invite, .usage = N_("[new|off|at ADDRESS]"),
     .help = N_("let phones and other browsers play through this computer")},
    {"invite new", run_invite, may_invite, .variant = TRUE},
    {"invite off", run_shut},
    {"invite at", run_choose_network, may_choose_network, {ARGUMENT_WORD}, 1, N_("ADDRESS")},
    {"guests", call_report, .usage = "[rename|remove|readmit|refuse|dismiss|on|off]",
     .help = N_("list your guests, or look after them")},
    {"guests rename", run_rename, may_rename, {ARGUMENT_WORD, ARGUMENT_WORD}, 2,
     N_("NAME NEW-NAME")},
    {"guests remove", run_remove, may_remove, {ARGUMENT_WORD, ARGUMENT_WORD}, 1, N_("NAME [yes]")},
    {"guests readmit", run_answer, may_answer, {ARGUMENT_TEXT}, 1, N_("NUMBER...|all"),
     .variant = TRUE},
    {"guests refuse", run_answer, may_answer, {ARGUMENT_TEXT}, 1, N_("NUMBER...|all")},
    {"guests dismiss", run_dismiss, may_dismiss},
    {"guests on", run_allow, may_allow, .variant = TRUE},
    {"guests off", run_allow, may_allow},
    {NULL},
};
/* clang-format on */
