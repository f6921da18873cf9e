#include "ui/web/player/player.h"

#include "src/app/app.h"
#include "src/app/chat/chat.h"
#include "src/app/guests/as-guest.h"
#include "src/app/roster/hosting.h"
#include "src/command/request-json.h"
#include "src/common/error.h"
#include "src/common/program.h"
#include "src/profile/profiles.h"
#include "src/view/reports.h"
#include "ui/web/player/feed.h"

#include <glib/gi18n.h>

#define PROFILE "default"

enum { MAX_EARLY_MESSAGES = 1000 };

struct GuestPlayer {
    LinePipe *door;
    App *app;
    GuestScreen *screen;
    Feed *feed;
    json_t *host;    /* see hosting_describe */
    json_t *status;  /* as the door was last told */
    json_t *early;   /* the messages that wait for the first voucher; NULL after it */
    gboolean asked;  /* for a voucher, which has not come yet */
    guint last_wait; /* for the opponent to sign the end of a game that we left */
    gboolean done;
};

static void keep_door_told(GuestPlayer *self)
{
    const Player *own = roster_self(self->app->roster);
    if (!self->asked && !hosting_is_vouched(self->app->roster, self->host)) {
        self->asked = TRUE;
        line_pipe_send(self->door,
                       json_pack("{ss so}", "type", "ready", "key", json_hex(&own->key, KEY_SIZE)));
    }

    g_autoptr(json_t) status = json_pack("{ss ss sb}", "type", "status", "name", own->name, "busy",
                                         as_guest_is_busy(self->app));
    if (json_equal(status, self->status))
        return;
    json_decref(self->status);
    self->status = json_incref(status);
    line_pipe_send(self->door, g_steal_pointer(&status));
}

/* Only a row of the table or of the screen's own is reached, and never the reader of typed lines.
 */
static json_t *run_request(GuestPlayer *self, json_t *message, GError **error)
{
    json_t *local = json_object_get(message, "local");
    g_autoptr(json_t) named =
        json_pack("{sO* sO*}", "command", local ? local : json_object_get(message, "command"),
                  "arguments", json_object_get(message, "arguments"));
    Request request;
    if (!request_from_json(named, &request, error))
        return NULL;
    if (local)
        return guest_screen_request(self->screen, &request, error);

    g_autofree char *reply = NULL;
    if (!command_run(self->app, AUDIENCE_GUESTS, &request, &reply, error))
        return NULL;
    return reply ? json_string(reply) : json_null();
}

static void receive_request(GuestPlayer *self, const json_t *message)
{
    g_autoptr(GError) error = NULL;
    json_t *id = json_object_get(message, "id");
    json_t *answer = run_request(self, json_object_get(message, "message"), &error);
    feed_answer(self->feed,
                json_pack("{ss sO? s{sO? so* ss*}}", "type", "answer", "id", id, "message", "id",
                          id, "answer", answer, "error", error ? error->message : NULL));
}

static void receive_refresh(GuestPlayer *self, const json_t *message)
{
    if (json_get_text(message, "language"))
        program_use_language(json_get_text(message, "language"));
    roster_set_off_screen(self->app->roster, FALSE);
    feed_set_paused(self->feed, FALSE);
    feed_send_all(self->feed);
}

static void receive_presence(GuestPlayer *self, const json_t *message)
{
    const json_t *list = json_object_get(message, "silent_for");
    guint count = (guint)json_array_size(list);
    gint64 own = json_get_number(message, "own", (gint64)count - 1);
    if (own < 0)
        return;
    g_autofree Milliseconds *silent_for = g_new(Milliseconds, count);
    for (guint i = 0; i < count; i++)
        silent_for[i] = MAX(json_to_number(json_array_get(list, i), G_MAXINT64), 0);
    as_guest_set_browsers(self->app, silent_for, count, (int)own);
    feed_set_paused(self->feed, silent_for[own] > 0);
}

static void receive_rename(GuestPlayer *self, const json_t *message)
{
    g_autoptr(GError) error = NULL;
    const char *name = json_get_text(message, "name");
    if (!roster_set_name(self->app->roster, name ? name : "", &error))
        line_pipe_send(self->door,
                       json_pack("{ss ss}", "type", "refused", "error", error->message));
}

/* Whoever is at the browser now has only the host's word that they are the same person. */
static void receive_readmitted(GuestPlayer *self, const json_t *message)
{
    chat_forget_private(self->app->chat);
}

static gboolean on_last_wait_over(gpointer data)
{
    GuestPlayer *self = data;
    self->last_wait = 0;
    self->done = TRUE;
    return G_SOURCE_REMOVE;
}

static void on_event(GuestPlayer *self, const Event *event)
{
    self->done |= self->last_wait && event->kind == EVENT_FINAL;
}

static gboolean run(const GuestPlayer *self, const char *command)
{
    return command_run(self->app, AUDIENCE_GUESTS, &(Request){command}, NULL, NULL);
}

static void receive_forget(GuestPlayer *self, const json_t *message)
{
    feed_set_paused(self->feed, TRUE);
    run(self, "tournament leave");
    if (as_guest_is_playing(self->app) && (run(self, "abort") || run(self, "resign")))
        self->last_wait = g_timeout_add(GOODBYE_MS, on_last_wait_over, self);
    self->done = !self->last_wait;
}

static void dispatch(GuestPlayer *self, const json_t *message)
{
    static const struct {
        const char *type;
        void (*receive)(GuestPlayer *self, const json_t *message);
    } types[] = {
        {"request", receive_request},       {"refresh", receive_refresh},
        {"presence", receive_presence},     {"rename", receive_rename},
        {"readmitted", receive_readmitted}, {"forget", receive_forget},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(types) && !self->done && !self->last_wait; i++)
        if (json_text_is(message, "type", types[i].type))
            types[i].receive(self, message);
}

static gboolean refuse_host(GError **error)
{
    return fail(error, _("A guest’s player could not understand its host. Restart Parlour."));
}

static gboolean follow_host(GuestPlayer *self, const json_t *message, GError **error)
{
    json_decref(self->host);
    self->host = json_incref(json_object_get(message, "host"));
    if (!hosting_follow(self->app->roster, self->host))
        return refuse_host(error);
    keep_door_told(self);
    return TRUE;
}

static gboolean join(GuestPlayer *self, GError **error)
{
    if (!app_join(self->app, error))
        return FALSE;
    g_autoptr(json_t) early = g_steal_pointer(&self->early);
    feed_set_paused(self->feed, FALSE);
    for (size_t i = 0; i < json_array_size(early); i++)
        dispatch(self, json_array_get(early, i));
    return TRUE;
}

/* One that does not hold may have crossed a change of key, so it is asked for again when next
 * something changes. */
static gboolean receive_voucher(GuestPlayer *self, const json_t *message, GError **error)
{
    self->asked = FALSE;
    if (!hosting_take_voucher(self->app->roster, json_object_get(message, "voucher")))
        return TRUE;
    return !self->early || join(self, error);
}

gboolean guest_player_receive(GuestPlayer *self, json_t *message, GError **error)
{
    if (json_text_is(message, "type", "host"))
        return follow_host(self, message, error);
    if (json_text_is(message, "type", "vouched"))
        return receive_voucher(self, message, error);
    if (!self->early) {
        dispatch(self, message);
        return TRUE;
    }
    json_array_append(self->early, message);
    return json_array_size(self->early) <= MAX_EARLY_MESSAGES || refuse_host(error);
}

gboolean guest_player_is_done(const GuestPlayer *self)
{
    return self->done;
}

static App *open_app(const json_t *start, GError **error)
{
    const char *folder = json_get_text(start, "folder");
    if (!folder || !g_path_is_absolute(folder)) {
        refuse_host(error);
        return NULL;
    }
    /* With a data folder of its own, nothing in this process can come upon another's profile. */
    g_setenv("XDG_DATA_HOME", folder, TRUE);
    g_autoptr(ProfileInfo) profile = profile_info_read(PROFILE);
    g_auto(AppOptions) options = {
        .name = profile->named ? NULL : g_strdup(json_get_text(start, "name")),
        .profile = g_strdup(PROFILE),
        .guests_root = g_path_get_dirname(folder),
    };
    hosting_set_options(json_object_get(start, "host"), &options);
    return app_new(&options, error);
}

GuestPlayer *guest_player_new(const json_t *start, LinePipe *door, GError **error)
{
    program_use_language(json_get_text(start, "language"));
    App *app = open_app(start, error);
    if (!app)
        return NULL;
    reports_attach(app);
    as_guest_set_browsers(app, &(Milliseconds){0}, 1, 0);
    if (json_get_flag(start, "readmitted"))
        chat_forget_private(app->chat);

    GuestPlayer *self = g_new(GuestPlayer, 1);
    *self = (GuestPlayer){door, app, guest_screen_new(app), .early = json_array()};
    self->feed = feed_new(app, self->screen, door);
    feed_set_paused(self->feed, TRUE);
    g_signal_connect_swapped(app, "changed", G_CALLBACK(keep_door_told), self);
    g_signal_connect_swapped(app, "event", G_CALLBACK(on_event), self);
    if (!follow_host(self, start, error))
        g_clear_pointer(&self, guest_player_free);
    return self;
}

void guest_player_free(GuestPlayer *self)
{
    g_clear_handle_id(&self->last_wait, g_source_remove);
    feed_free(self->feed);
    app_leave(self->app);
    guest_screen_free(self->screen);
    g_object_unref(self->app);
    json_decref(self->host);
    json_decref(self->status);
    json_decref(self->early);
    g_free(self);
}
