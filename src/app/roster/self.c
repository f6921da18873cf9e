/* This player: their name, and the status that the others are sent. */
#include "src/app/roster/roster-private.h"
#include "src/common/text.h"
#include "src/profile/made-up-name.h"
#include "src/profile/policy.h"
#include "src/profile/profiles.h"

#include <glib/gi18n.h>

const Player *roster_self(Roster *roster)
{
    return &roster->self;
}

static json_t *status_message(const Player *self)
{
    json_t *status = json_pack("{ss ss ss}", "type", "status", "name", self->name, "status",
                               status_word(self->status));
    if (self->bot)
        json_object_set_new(status, "bot", json_integer(self->bot));
    if (self->playing)
        json_object_update_new(
            status, json_pack("{so ss so ss}", "match", json_hex(&self->match, HASH_SIZE), "game",
                              self->playing->name, "opponent", json_hex(&self->opponent, KEY_SIZE),
                              "opponent_name", self->opponent_name));
    if (self->status == STATUS_WAITING) {
        g_autofree char *terms = terms_text(&self->table);
        json_object_set_new(status, "terms", json_string(terms));
    }
    if (!hash_equal(&self->watching, &(Hash){0}))
        json_object_set_new(status, "watching", json_hex(&self->watching, HASH_SIZE));
    guests_write_status(self, status);
    return status;
}

/* Tells everyone, if the status is different. */
static void update(Roster *roster)
{
    roster->self.status = roster->is_playing       ? STATUS_PLAYING
                          : roster->table_is_open  ? STATUS_WAITING
                          : roster->do_not_disturb ? STATUS_DND
                                                   : STATUS_FREE;
    g_autoptr(json_t) status = status_message(&roster->self);
    if (!json_equal(status, roster->status)) {
        mesh_broadcast(network_mesh(roster->network), status);
        json_decref(roster->status);
        roster->status = g_steal_pointer(&status);
    }
    events_changed(roster->events);
}

void roster_set_activity(Roster *roster, const Activity *activity)
{
    Player *self = &roster->self;
    roster->is_playing = activity->playing != NULL;
    self->playing = activity->is_private ? NULL : activity->playing;
    self->match = self->playing ? activity->match : (Hash){0};
    self->opponent = activity->opponent;
    g_free(self->opponent_name);
    self->opponent_name = self->playing ? g_strdup(activity->opponent_name) : NULL;
    self->watching = activity->watching;
    update(roster);
}

void roster_set_table(Roster *roster, const Terms *terms)
{
    roster->table_is_open = terms != NULL;
    if (terms)
        roster->self.table = *terms;
    update(roster);
}

void roster_set_off_screen(Roster *roster, gboolean on)
{
    roster->self.off_screen = on;
    update(roster);
}

void self_set_voucher(Roster *roster, const Voucher *voucher)
{
    guests_set_voucher(roster, &roster->self, voucher);
    update(roster);
}

gboolean roster_do_not_disturb(Roster *roster)
{
    return roster->do_not_disturb;
}

gboolean roster_set_do_not_disturb(Roster *roster, gboolean on, GError **error)
{
    if (!network_may_send(roster->network, 1, error))
        return FALSE;
    roster->do_not_disturb = on;
    if (on)
        g_signal_emit_by_name(roster, "do-not-disturb");
    update(roster);
    return TRUE;
}

gboolean roster_wants_name(Roster *roster)
{
    g_autofree char *name = settings_text(roster->settings, SETTING_NAME);
    return !name && !roster->self.bot && !settings_is_locked(roster->settings, SETTING_NAME);
}

gboolean roster_set_name(Roster *roster, const char *name, GError **error)
{
    Profile *profile = settings_profile(roster->settings);
    g_autofree char *clean = text_to_name(name, error);
    if (!clean || !settings_check_unlocked(roster->settings, SETTING_NAME, error))
        return FALSE;
    gboolean could_clash = !profile_is_visitor(profile) && !g_str_equal(clean, roster->self.name);
    if ((could_clash && !profiles_check_name(profile->id, clean, error)) ||
        !network_may_send(roster->network, 1, error) ||
        !settings_set(roster->settings, SETTING_NAME, clean, error))
        return FALSE;
    profile->picked = MAX(profile->picked, PICKED_BY_USER);
    names_set(roster, &roster->self, clean);
    update(roster);
    return TRUE;
}

/* The account's name comes in only through a lab's pattern, and a guest is not that account. */
static char *first_name(Roster *roster, const AppOptions *options)
{
    if (options->bot && !options->name && !settings_is_locked(roster->settings, SETTING_NAME))
        return g_strdup_printf(_("Computer %d"), options->bot);
    g_autofree char *own = settings_own_text(roster->settings, SETTING_NAME);
    const char *pattern = settings_lab_text(roster->settings, SETTING_NAME);
    if (own)
        return text_force_name(own);
    return pattern && !settings_is_guest(roster->settings) ? policy_expand_name(pattern)
                                                           : made_up_name(&roster->self.key);
}

static void note_wanted_name(Roster *roster, const char *wanted)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = text_force_name(wanted);
    settings_note_name(roster->settings, name);
    if (settings_profile(roster->settings)->picked == PICKED_BY_OPTION &&
        !settings_check_unlocked(roster->settings, SETTING_NAME, &error))
        events_tell(roster->events, EVENT_ERROR, "%s", error->message);
}

void roster_announce_self(Roster *roster)
{
    g_autofree char *text = g_strdup_printf(_("You are %s, listening on port %d."),
                                            roster->self.name, network_port(roster->network));
    events_open(roster->events, &(Event){EVENT_READY, text, &roster->self});
}

static void on_rekeyed(Roster *roster)
{
    roster->self.key = settings_signer(roster->settings)->key;
    g_autofree char *name = roster_wants_name(roster) ? made_up_name(&roster->self.key) : NULL;
    if (name)
        names_set(roster, &roster->self, name);
    self_set_voucher(roster, &(Voucher){0});
}

static void on_survey(const Roster *roster, Involvement *involvement)
{
    involvement->own_name = roster->self.name;
}

void self_begin(Roster *roster, const AppOptions *options)
{
    roster->self.key = settings_signer(roster->settings)->key;
    roster->self.bot = options->bot;
    if (options->name)
        note_wanted_name(roster, options->name);
    g_autofree char *name = first_name(roster, options);
    names_set(roster, &roster->self, name);
    update(roster);

    g_signal_connect_swapped(roster->network, "rekeyed", G_CALLBACK(on_rekeyed), roster);
    g_signal_connect_swapped(roster->network, "ready", G_CALLBACK(roster_announce_self), roster);
    g_signal_connect_swapped(roster->network, "survey", G_CALLBACK(on_survey), roster);
}
