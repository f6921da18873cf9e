#include "ui/web/player/feed.h"

#include "src/app/app.h"

/* When a round begins, everyone's status changes at once, and each guest would draw the lobby for
 * each of them. */
enum { CROWD_PAUSE_MS = 200 };

struct Feed {
    App *app;
    GuestScreen *screen;
    LinePipe *door;
    json_t *sent;    /* the sections that the page has; NULL for none */
    json_t *waiting; /* cues and answers, which follow the next snapshot so as not to delay it */
    gboolean paused;
    guint timer;
    Milliseconds due, built_at;
};

static void add_cue(const Feed *feed, json_t *cue)
{
    if (cue && !feed->paused)
        json_array_append_new(feed->waiting,
                              json_pack("{ss s{so}}", "type", "page", "message", "cue", cue));
    else
        json_decref(cue);
}

static void send_waiting(Feed *feed)
{
    for (size_t i = 0; i < json_array_size(feed->waiting); i++)
        line_pipe_send(feed->door, json_incref(json_array_get(feed->waiting, i)));
    json_array_clear(feed->waiting);
}

static void send_changes(Feed *feed);

static gboolean on_due(gpointer data)
{
    Feed *feed = data;
    feed->timer = 0;
    send_changes(feed);
    return G_SOURCE_REMOVE;
}

/* After the network, so that a burst of messages makes one snapshot. */
static void send_by(Feed *feed, Milliseconds due)
{
    if (feed->paused || (feed->timer && feed->due <= due))
        return;
    g_clear_handle_id(&feed->timer, g_source_remove);
    feed->due = due;
    feed->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, (guint)MAX(due - time_now(), 0),
                                     on_due, feed, NULL);
}

static void send_changes(Feed *feed)
{
    g_clear_handle_id(&feed->timer, g_source_remove);
    if (feed->paused)
        return;
    Milliseconds lifetime;
    json_t *sections = guest_screen_json(feed->screen, &lifetime), *section;
    g_autoptr(json_t) changed = json_object();
    const char *name;
    json_object_foreach(sections, name, section)
    {
        if (!json_equal(section, json_object_get(feed->sent, name)))
            json_object_set(changed, name, section);
    }
    if (json_object_size(changed) > 0)
        line_pipe_send(feed->door, json_pack("{ss sb s{sO}}", "type", "page", "whole", !feed->sent,
                                             "message", "snapshot", changed));
    json_decref(feed->sent);
    feed->sent = sections;
    add_cue(feed, guest_screen_turn(feed->screen));
    send_waiting(feed);

    feed->built_at = time_now();
    if (lifetime >= 0)
        send_by(feed, feed->built_at + lifetime);
}

void feed_send_all(Feed *feed)
{
    g_clear_pointer(&feed->sent, json_decref);
    send_changes(feed);
}

void feed_answer(Feed *feed, json_t *answer)
{
    json_array_append_new(feed->waiting, answer);
    if (feed->paused)
        send_waiting(feed);
    send_by(feed, time_now());
}

void feed_set_paused(Feed *feed, gboolean paused)
{
    if (feed->paused == paused)
        return;
    feed->paused = paused;
    if (paused)
        send_waiting(feed);
    send_by(feed, time_now());
}

static void on_changed(Feed *feed)
{
    send_by(feed, feed->built_at + CROWD_PAUSE_MS);
}

static gboolean comes_in_crowds(const Event *event)
{
    return event->kind == EVENT_JOINED || event->kind == EVENT_CHANGED ||
           event->kind == EVENT_LEFT || event->kind == EVENT_TOURNAMENT;
}

static void on_event(Feed *feed, const Event *event)
{
    if (event->kind == EVENT_READY) /* it names our port */
        return;
    add_cue(feed, guest_screen_event(feed->screen, event));
    if (!comes_in_crowds(event))
        send_by(feed, time_now());
}

Feed *feed_new(App *app, GuestScreen *screen, LinePipe *door)
{
    Feed *feed = g_new(Feed, 1);
    *feed = (Feed){app, screen, door, .waiting = json_array()};
    g_signal_connect_swapped(app, "event", G_CALLBACK(on_event), feed);
    g_signal_connect_swapped(app, "changed", G_CALLBACK(on_changed), feed);
    return feed;
}

void feed_free(Feed *feed)
{
    g_signal_handlers_disconnect_by_data(feed->app, feed);
    g_clear_handle_id(&feed->timer, g_source_remove);
    json_decref(feed->sent);
    json_decref(feed->waiting);
    g_free(feed);
}
