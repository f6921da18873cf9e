#include "src/link/link.h"

#include "src/common/limits.h"

#include <glib/gi18n.h>

void link_note(const Link *link, const char *what)
{
    g_autofree char *address = address_text(link->remote);
    gboolean is_proved = !key_equal(&link->peer.key, &(Key){0});
    link_debug("%s %s (%s): %s", link->dialled ? "to" : "from", address,
               is_proved ? key_hint(&link->peer.key).text : "no key yet", what);
}

static void send_frame(const guint8 *frame, gsize size, gpointer data)
{
    Link *link = data;
    link->sent_at = time_now();
    channel_send(link->channel, frame, size);
}

Address *link_listening_address(const Link *link)
{
    return link->peer.port ? address_with_port(link->remote, link->peer.port) : NULL;
}

static void send_what_may_go(Link *link)
{
    for (char *text; (text = pace_pop(&link->pace, time_now())); g_free(text))
        tunnel_send_text(link->tunnel, text);
    if (link->is_finishing && link->pace.waiting.length == 0) {
        link->is_finishing = FALSE;
        channel_finish(link->channel);
    }
}

static void ask_for_more(Link *link)
{
    if (link->state == LINK_HANDSHAKE || link->state == LINK_ENDED || link->held.length > 0)
        return;
    g_autoptr(json_t) more = pace_grant(&link->pace, time_now());
    if (more)
        tunnel_send(link->tunnel, more);
}

void link_send(Link *link, const json_t *message)
{
    if (link->state == LINK_HANDSHAKE || link->state == LINK_ENDED)
        return;
    if (pace_push(&link->pace, message, time_now()))
        send_what_may_go(link);
    else
        link_end(link, LOSS_MISBEHAVED, _("it stopped reading"));
}

void link_hold(Link *link, const json_t *message)
{
    char *text = json_write(message, JSON_COMPACT);
    g_queue_push_tail(&link->held, text);
    link->held_size += strlen(text);
    if (link->held_size > (gsize)PACE_WINDOW * MAX_FRAME)
        link_end(link, LOSS_FLOODED, _("it flooded us with messages"));
}

static void message_free(gpointer message)
{
    json_decref(message);
}

GPtrArray *link_take_held(Link *link)
{
    GPtrArray *messages = g_ptr_array_new_with_free_func(message_free);
    for (char *text; (text = g_queue_pop_head(&link->held)); g_free(text))
        g_ptr_array_add(messages, json_read_object(text, strlen(text), NULL));
    link->held_size = 0;
    ask_for_more(link);
    return messages;
}

static void mark_ended(Link *link, Loss loss, const char *cause)
{
    /* The cause is not logged, since it may quote a malformed message. */
    /* Untranslated: for the debug log. */
    static const char *const endings[] = {
        [LOSS_HUNG_UP] = "ended without a word",
        [LOSS_SILENCE] = "ended in silence",
        [LOSS_QUIT] = "ended with a goodbye",
        [LOSS_OTHER_ROOM] = "ended: another room",
        [LOSS_REFUSED] = "ended: they refused",
        [LOSS_REJECTED] = "ended: we refused",
        [LOSS_MISBEHAVED] = "ended: they broke the protocol",
        [LOSS_FLOODED] = "ended: they flooded us",
    };
    if (link->state == LINK_ENDED)
        return;
    link_note(link, endings[loss]);
    link->state = LINK_ENDED;
    link->since = time_now();
    link->loss = loss;
    link->cause = g_strdup(cause);
    link->handlers->ended(link, link->data);
}

static const char *farewell(Loss loss)
{
    switch (loss) {
    case LOSS_QUIT:
        return "quit";
    case LOSS_OTHER_ROOM:
        return "room";
    case LOSS_REJECTED:
        return "refused";
    case LOSS_FLOODED:
        return "flood";
    default:
        return NULL;
    }
}

void link_end(Link *link, Loss loss, const char *cause)
{
    if (link->state == LINK_ENDED)
        return;
    if (farewell(loss) && link->state != LINK_HANDSHAKE) {
        /* Closing with unread data would reset the connection and lose our last words. */
        g_autoptr(json_t) bye = json_pack("{ss ss}", "type", "bye", "reason", farewell(loss));
        if (loss == LOSS_QUIT || loss == LOSS_OTHER_ROOM) {
            pace_push(&link->pace, bye, time_now());
        } else {
            pace_drop_waiting(&link->pace);
            tunnel_send(link->tunnel, bye);
        }
        link->is_finishing = TRUE;
        send_what_may_go(link);
    } else {
        channel_close(link->channel);
    }
    mark_ended(link, loss, cause);
}

gboolean link_charge(Link *link, int tokens)
{
    if (!pace_charge(&link->pace, tokens, time_now()))
        link_end(link, LOSS_FLOODED, _("it flooded us with messages"));
    return link->state != LINK_ENDED;
}

static void receive_bye(Link *link, const json_t *message)
{
    channel_close(link->channel);
    if (json_text_is(message, "reason", "quit"))
        mark_ended(link, LOSS_QUIT, _("they quit"));
    else if (json_text_is(message, "reason", "room"))
        mark_ended(link, LOSS_OTHER_ROOM, _("they are in another room"));
    else
        mark_ended(link, LOSS_REFUSED, _("they refused the link"));
}

static void receive(Link *link, json_t *message)
{
    if (!pace_receive(&link->pace, message, time_now()))
        link_end(link, LOSS_FLOODED, _("it flooded us with messages"));
    else if (json_text_is(message, "type", "more"))
        send_what_may_go(link);
    else if (json_text_is(message, "type", "bye"))
        receive_bye(link, message);
    else if (link->state != LINK_ENDED)
        link->handlers->message(link, message, link->data);
    ask_for_more(link);
}

static void on_frame(const guint8 *frame, gsize size, gpointer data)
{
    Link *link = data;
    if (link->state == LINK_ENDED && !link->is_finishing)
        return;

    g_autoptr(json_t) message = NULL;
    g_autoptr(GError) error = NULL;
    TunnelStatus status = tunnel_receive(link->tunnel, frame, size, &message, &error);
    keepalive_hear(&link->keepalive, message, time_now());
    if (status == TUNNEL_BROKEN) {
        link_end(link, LOSS_MISBEHAVED, error->message);
        channel_close(link->channel); /* even if we were saying goodbye */
    } else if (status == TUNNEL_OTHER_ROOM) {
        link->peer.version = tunnel_peer(link->tunnel)->version;
        channel_finish(link->channel);
        mark_ended(link, LOSS_OTHER_ROOM, _("they are in another room"));
    } else if (status == TUNNEL_OPENED) {
        link->state = LINK_PROVED;
        link->peer = *tunnel_peer(link->tunnel);
        link->pace.agreed = link->peer.keeps_pace;
        channel_trust(link->channel);
        link_note(link, "proved its key");
        link->handlers->proved(link, link->data);
    } else if (message) {
        receive(link, message);
    }
}

static void on_channel_ended(ChannelEnd end, gpointer data)
{
    Link *link = data;
    if (end == CHANNEL_HUNG_UP)
        mark_ended(link, LOSS_HUNG_UP, _("the connection was closed"));
    else if (end == CHANNEL_QUEUE_FULL)
        mark_ended(link, LOSS_MISBEHAVED, _("it stopped reading"));
    else if (link->state == LINK_HANDSHAKE)
        mark_ended(link, LOSS_MISBEHAVED, _("it does not speak Parlour’s protocol"));
    else
        mark_ended(link, LOSS_MISBEHAVED, _("a message was too large"));
}

Link *link_new(Poller *poller, GSocket *socket, const Credentials *credentials, gboolean dialler,
               const LinkHandlers *handlers, gpointer data)
{
    static const ChannelHandlers channel_handlers = {on_frame, on_channel_ended};
    g_autoptr(GSocketAddress) remote = g_socket_get_remote_address(socket, NULL);
    g_autoptr(GSocketAddress) local = g_socket_get_local_address(socket, NULL);
    if (!remote || !local)
        return NULL;

    Milliseconds now = time_now();
    Link *link = g_new(Link, 1);
    *link = (Link){
        .since = now,
        .keepalive = keepalive_new(now),
        .remote = G_INET_SOCKET_ADDRESS(g_steal_pointer(&remote)),
        .local = G_INET_SOCKET_ADDRESS(g_steal_pointer(&local)),
        .dialled = dialler,
        .serial = NO_SERIAL,
        .pace = pace_new(now),
        .handlers = handlers,
        .data = data,
    };
    link->channel = channel_new(poller, socket, &channel_handlers, link);
    link->tunnel = tunnel_new(credentials, dialler, send_frame, link);
    link_note(link, "connected");
    return link;
}

void link_free(Link *link)
{
    channel_free(link->channel);
    tunnel_free(link->tunnel);
    g_object_unref(link->remote);
    g_object_unref(link->local);
    pace_drop_waiting(&link->pace);
    g_queue_clear_full(&link->held, g_free);
    g_free(link->cause);
    g_free(link->contact);
    g_free(link);
}

void link_retire(Link *link, gboolean hang_up)
{
    if (link->state == LINK_ENDED)
        return;
    link_note(link, "retired");
    link->state = LINK_RETIRED;
    link->since = time_now();
    pace_drop_waiting(&link->pace);
    if (hang_up)
        channel_finish(link->channel);
}

void link_keep_quick(Link *link)
{
    link->quick_until = time_now() + LINK_TIMEOUT_MS;
}

/* A stranger is not to learn the size of the lobby. And without `pace`, all that piles up during a
 * longer silence would arrive as a flood. */
static gboolean may_slow_down(const Link *link, Milliseconds now)
{
    return link->state == LINK_UP && link->pace.agreed && now >= link->quick_until;
}

static void ping_if_due(Link *link, Milliseconds wish, Milliseconds now)
{
    Milliseconds quiet_for = now - link->sent_at;
    Milliseconds told = may_slow_down(link, now) ? MAX(wish, PING_IDLE_MS) : PING_IDLE_MS;
    if (quiet_for < wish && !keepalive_calls_for_ping(&link->keepalive, told, quiet_for))
        return;
    g_autoptr(json_t) ping = keepalive_ping(&link->keepalive, told, now);
    tunnel_send(link->tunnel, ping);
}

static gboolean is_stalled(const Link *link, Milliseconds now)
{
    return MAX(channel_stalled_for(link->channel, now), pace_stalled_for(&link->pace, now)) >=
           SEND_STALL_MS;
}

/* On a slow link, a pulled cable can show as a stall before the next ping is missed. */
static gboolean is_lost(const Link *link, Milliseconds now)
{
    return keepalive_is_silent(&link->keepalive, LINK_TIMEOUT_MS, now) ||
           (is_stalled(link, now) && now - link->keepalive.heard_at >= LINK_TIMEOUT_MS);
}

void link_tick(Link *link, Milliseconds wish, Milliseconds now)
{
    static const Milliseconds longest[] = {
        [LINK_HANDSHAKE] = HANDSHAKE_TIMEOUT_MS,
        [LINK_PROVED] = HANDSHAKE_TIMEOUT_MS,
        [LINK_RETIRED] = RETIRED_LINK_MS,
        [LINK_ENDED] = GOODBYE_MS,
    };
    send_what_may_go(link);
    ask_for_more(link);
    if (link->state != LINK_UP && link->state != LINK_WAITING) {
        if (now - link->since >= longest[link->state]) {
            channel_close(link->channel);
            mark_ended(link, LOSS_SILENCE, _("it did not answer"));
        }
    } else if (is_lost(link, now)) {
        link_end(link, LOSS_SILENCE, _("the connection was lost"));
    } else if (is_stalled(link, now)) {
        link_end(link, LOSS_MISBEHAVED, _("it stopped reading"));
    } else {
        ping_if_due(link, wish, now);
    }
}

gboolean link_is_spent(const Link *link)
{
    return link->state == LINK_ENDED && channel_is_closed(link->channel);
}
