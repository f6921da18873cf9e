/* When the server runs, and what it is told. */
#include "src/app/guests/guests-private.h"

#include "src/app/games/games.h"
#include "src/app/roster/hosting.h"
#include "src/app/roster/roster.h"
#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

enum { MOST_RESTARTS = 3, CRASH_SPELL_MS = 60000, DAY_SECONDS = 86400, EXPECTED_DAYS = 7 };

static void remember(Guests *guests, const char *key, const char *value)
{
    profile_set(settings_profile(guests->settings), GUESTS_GROUP, key, value);
}

static char *recall(Guests *guests, const char *key)
{
    return profile_get(settings_profile(guests->settings), GUESTS_GROUP, key);
}

static gboolean server_is_wanted(const Guests *guests)
{
    return guests->code || guests->expected || guests->inside->len > 0;
}

static void send_code(Guests *guests)
{
    door_process_send(guests->door, json_pack("{ss ss*}", "type", guests->code ? "open" : "shut",
                                              "code", guests->code));
}

static void follow_presence(Guests *guests)
{
    if (guests_count_present(guests) == 0) {
        g_clear_pointer(&guests->awake, awake_end);
        return;
    }
    g_autofree char *today = g_strdup_printf("%" G_GINT64_FORMAT, time_unix() / DAY_SECONDS);
    remember(guests, "seen", today);
    if (!guests->awake)
        guests->awake = awake_begin(_("Guests are playing"));
}

static gboolean guests_were_seen_lately(Guests *guests)
{
    g_autofree char *seen = recall(guests, "seen");
    gint64 day;
    return seen && g_ascii_string_to_signed(seen, 10, 0, G_MAXINT32, &day, NULL) &&
           time_unix() / DAY_SECONDS - day <= EXPECTED_DAYS;
}

static void on_changed(Guests *guests)
{
    g_autoptr(json_t) host = hosting_describe(guests->roster);
    if (!json_equal(host, guests->host)) {
        door_process_send(guests->door, json_pack("{ss sO}", "type", "player", "player", host));
        json_decref(guests->host);
        guests->host = g_steal_pointer(&host);
    }
    follow_presence(guests);
    invitation_update(guests);
}

/* All that holds only while the server listens. */
static void forget_server(Guests *guests)
{
    g_clear_signal_handler(&guests->follower, guests->events);
    g_clear_pointer(&guests->host, json_decref);
    g_clear_pointer(&guests->awake, awake_end);
    if (guests->port && !events_are_closed(guests->events))
        games_set_browsers(guests->games, NULL, 0, -1);
    guests->port = 0;
    list_read(guests, NULL);
    invitation_clear(guests);
    events_changed(guests->events);
}

static void end_server(Guests *guests)
{
    door_process_end(guests->door);
    forget_server(guests);
}

static void end_server_if_idle(Guests *guests)
{
    if (guests->door && !server_is_wanted(guests))
        end_server(guests);
}

/* The code and the note of guests inside stay in the profile, for the next try. */
static void give_up(Guests *guests, const char *reason)
{
    g_clear_pointer(&guests->code, g_free);
    guests->expected = guests->asked = FALSE;
    end_server(guests);
    events_tell(guests->events, EVENT_ERROR, "%s", reason);
}

static void on_listening(Guests *guests, const json_t *message)
{
    guests->port = (int)MAX(json_get_number(message, "port", G_MAXUINT16), 0);
    invitation_update(guests);
}

static char *clean_field(const json_t *message, const char *field)
{
    const char *text = json_get_text(message, field);
    return text_clean(text ? text : "");
}

static void on_failed(Guests *guests, const json_t *message)
{
    g_autofree char *reason = clean_field(message, "error");
    give_up(guests, reason);
}

static void on_warning(Guests *guests, const json_t *message)
{
    g_autofree char *text = clean_field(message, "text");
    events_tell(guests->events, EVENT_WARNING, "%s", text);
}

static void on_list(Guests *guests, const json_t *message)
{
    list_read(guests, message);
    guests->expected = FALSE;
    if (guests->inside->len == 0)
        remember(guests, "seen", NULL);
    follow_presence(guests);
    events_changed(guests->events);
    end_server_if_idle(guests);
}

static void on_presence(Guests *guests, const json_t *message)
{
    const json_t *list = json_object_get(message, "silent_for");
    guint count = json_array_size(list);
    g_autofree Milliseconds *silent_for = g_new(Milliseconds, count);
    for (guint i = 0; i < count; i++)
        silent_for[i] = MAX(json_to_number(json_array_get(list, i), G_MAXINT32), 0);
    games_set_browsers(guests->games, silent_for, count, -1);
}

static void on_loaded(Guests *guests, const json_t *message)
{
    /* That the host's own browser gets through says nothing of anyone else's. */
    if (!json_get_flag(message, "own") || (guests->listen && address_is_loopback(guests->listen)))
        invitation_note_loaded(guests);
}

static void on_vouch(Guests *guests, const json_t *message)
{
    Key key;
    if (json_get_hex(message, "key", &key, sizeof key))
        door_process_send(guests->door, json_pack("{ss ss? so}", "type", "vouched", "id",
                                                  json_get_text(message, "id"), "voucher",
                                                  hosting_vouch(guests->roster, &key)));
}

static void on_message(const json_t *message, gpointer guests)
{
    static const struct {
        const char *type;
        void (*handler)(Guests *guests, const json_t *message);
    } types[] = {
        {"listening", on_listening}, {"failed", on_failed}, {"warning", on_warning},
        {"guests", on_list},         {"loaded", on_loaded}, {"vouch", on_vouch},
        {"presence", on_presence},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++)
        if (json_text_is(message, "type", types[i].type))
            types[i].handler(guests, message);
}

static void on_ended(gboolean as_asked, gpointer data);

static gboolean start_server(Guests *guests, GError **error)
{
    static const DoorHandlers handlers = {on_message, on_ended};
    if (!guests->folder)
        guests->folder = guests_folder_open(settings_profile(guests->settings)->id, error);
    guests->door = guests->folder ? door_process_start(&handlers, guests, error) : NULL;
    if (!guests->door)
        return FALSE;

    g_autofree char *listen = guests->listen ? address_host_text(guests->listen) : NULL;
    guests->host = hosting_describe(guests->roster);
    door_process_send(guests->door,
                      json_pack("{ss ss ss? sO}", "type", "start", "folder", guests->folder->path,
                                "listen", listen, "player", guests->host));
    guests->follower =
        g_signal_connect_swapped(guests->events, "changed", G_CALLBACK(on_changed), guests);
    return TRUE;
}

static void start_server_if_wanted(Guests *guests)
{
    g_autoptr(GError) error = NULL;
    if (!server_is_wanted(guests))
        return;
    if (start_server(guests, &error))
        send_code(guests);
    else
        give_up(guests, error->message);
}

static gboolean keeps_crashing(Guests *guests)
{
    Milliseconds now = time_now();
    guests->crashes = now - guests->crashed_at < CRASH_SPELL_MS ? guests->crashes + 1 : 1;
    guests->crashed_at = now;
    return guests->crashes > MOST_RESTARTS;
}

static void on_ended(gboolean as_asked, gpointer data)
{
    Guests *guests = data;
    g_clear_pointer(&guests->door, door_process_free);
    if (!as_asked) {
        guests->expected |= guests->inside->len > 0;
        forget_server(guests);
        network_log(guests->network, _("The guests’ server stopped"));
        if (keeps_crashing(guests))
            give_up(guests, _("The guests’ server keeps stopping, so the door is closed. Invite "
                              "guests again to bring them back."));
    }
    start_server_if_wanted(guests);
}

Guests *guests_new(Events *events, Settings *settings, Network *network, Roster *roster,
                   Games *games, const AppOptions *options)
{
    Guests *guests = g_new(Guests, 1);
    *guests = (Guests){events, settings, network, roster, games};
    guests->listen = options->listen ? address_parse_own(options->listen, NULL) : NULL;
    guests->networks = g_ptr_array_new();
    list_init(guests);
    return guests;
}

void guests_free(Guests *guests)
{
    g_clear_object(&guests->listen);
    g_free(guests->address);
    g_ptr_array_unref(guests->networks);
    g_ptr_array_unref(guests->inside);
    g_ptr_array_unref(guests->returning);
    g_free(guests);
}

void guests_start(Guests *guests)
{
    guests->expected = guests_were_seen_lately(guests) && guests_may_invite(guests, NULL);
    if (!guests->expected)
        remember(guests, "code", NULL);
    start_server_if_wanted(guests);
}

void guests_stop(Guests *guests)
{
    if (guests->door && !guests->expected && guests->inside->len == 0)
        remember(guests, "code", NULL);
    g_clear_pointer(&guests->code, g_free);
    guests->expected = FALSE;
    end_server(guests);
    while (guests->door)
        g_main_context_iteration(NULL, TRUE);
    g_clear_pointer(&guests->folder, guests_folder_close);
}

gboolean guests_may_invite(Guests *guests, GError **error)
{
    if (settings_choice(guests->settings, SETTING_GUESTS))
        return TRUE;
    if (settings_is_locked(guests->settings, SETTING_GUESTS))
        return fail(error, _("Whoever runs this computer has turned guests off."));
    return fail(error, _("Guests are turned off. Type /guests on to allow them."));
}

gboolean guests_door_is_open(Guests *guests)
{
    return guests->code != NULL;
}

gboolean guests_server_listens(Guests *guests)
{
    return guests->port != 0;
}

/* The first two words of a passphrase: 31 bits, which the server lets nobody guess at quickly. */
static char *invent_code(void)
{
    char *words = network_invent_passphrase();
    *strchr(strchr(words, '-') + 1, '-') = '\0';
    return words;
}

/* A code that was in use when Parlour ended may still be written on the blackboard. */
static char *last_code(Guests *guests)
{
    g_autofree char *code = guests->code ? g_strdup(guests->code) : recall(guests, "code");
    return code && g_regex_match_simple("^[a-z]{5}-[a-z]{5}\\z", code, 0, 0)
               ? g_steal_pointer(&code)
               : NULL;
}

gboolean guests_open_door(Guests *guests, gboolean new_code, GError **error)
{
    if (!guests_may_invite(guests, error) || (!guests->door && !start_server(guests, error)))
        return FALSE;
    char *code = new_code ? NULL : last_code(guests);
    g_free(guests->code);
    guests->code = code ? code : invent_code();
    guests->asked = TRUE;
    guests->crashes = 0;
    remember(guests, "code", guests->code);
    send_code(guests);
    invitation_update(guests);
    events_changed(guests->events);
    return TRUE;
}

void guests_shut_door(Guests *guests)
{
    g_clear_pointer(&guests->code, g_free);
    guests->asked = FALSE;
    remember(guests, "code", NULL);
    send_code(guests);
    invitation_update(guests);
    events_changed(guests->events);
    end_server_if_idle(guests);
}

void guests_dismiss(Guests *guests)
{
    guests_shut_door(guests);
    guests->expected = FALSE;
    remember(guests, "seen", NULL);
    door_process_send(guests->door, json_pack("{ss}", "type", "dismiss"));
    end_server(guests);
}
