#include "src/link/transport/channel.h"

#include "src/common/bytes.h"
#include "src/common/limits.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

enum { LENGTH_SIZE = 2, READ_SIZE = 8192 };

struct Channel {
    GSocket *socket; /* NULL once closed */
    const ChannelHandlers *handlers;
    gpointer data;
    gsize frame_limit;
    Poller *poller;
    Watch watch;
    GByteArray *received, *queue;
    Milliseconds progressed_at;
    gboolean finishing;
    gboolean corked;
};

void channel_close(Channel *channel)
{
    if (!channel->socket)
        return;
    poller_remove(channel->poller, &channel->watch);
    g_socket_close(channel->socket, NULL);
    g_clear_object(&channel->socket);
}

static void end(Channel *channel, ChannelEnd why)
{
    channel_close(channel);
    channel->handlers->ended(why, channel->data);
}

static void deliver_frames(Channel *channel)
{
    GByteArray *received = channel->received;
    gsize used = 0;
    while (channel->socket && received->len - used >= LENGTH_SIZE) {
        const guint8 *start = received->data + used;
        gsize size = (gsize)start[0] << 8 | start[1];
        if (size > channel->frame_limit)
            end(channel, CHANNEL_FRAME_TOO_LARGE);
        if (!channel->socket || received->len - used < LENGTH_SIZE + size)
            break;
        used += LENGTH_SIZE + size;
        channel->handlers->frame(start + LENGTH_SIZE, size, channel->data);
    }
    g_byte_array_remove_range(received, 0, (guint)used);
}

/* One read for each turn of the main loop, so that no peer can keep the others waiting. */
static void receive(Channel *channel)
{
    g_autoptr(GError) error = NULL;
    char chunk[READ_SIZE];
    gssize size = g_socket_receive(channel->socket, chunk, sizeof chunk, NULL, &error);
    if (size > 0) {
        bytes_put(channel->received, chunk, size);
        deliver_frames(channel);
    } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK)) {
        end(channel, CHANNEL_HUNG_UP);
    }
}

static gboolean is_backed_up(const Channel *channel)
{
    return channel->socket && channel->watch.wants_to_write;
}

static void flush(Channel *channel)
{
    GByteArray *queue = channel->queue;
    g_autoptr(GError) error = NULL;
    gssize size = g_socket_send(channel->socket, (char *)queue->data, queue->len, NULL, &error);
    /* After a failure the peer's last words may still be unread, so the reader ends the channel. */
    if (size < 0)
        size = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK) ? 0 : queue->len;

    g_byte_array_remove_range(queue, 0, (guint)size);
    if (size > 0 || !is_backed_up(channel))
        channel->progressed_at = time_now();
    poller_want_to_write(channel->poller, &channel->watch, queue->len > 0);
    if (channel->finishing && queue->len == 0)
        g_socket_shutdown(channel->socket, FALSE, TRUE, NULL);
}

static void on_ready(gboolean readable, gboolean writable, gpointer data)
{
    Channel *channel = data;
    if (channel->socket && writable)
        flush(channel);
    if (!channel->socket || !readable)
        return;

    /* A step of the handshake is answered with up to three frames, which can share one packet. */
    channel->corked = channel->frame_limit == MAX_HANDSHAKE_FRAME;
    receive(channel);
    if (channel->corked && channel->socket && channel->queue->len > 0)
        flush(channel);
    channel->corked = FALSE;
}

Channel *channel_new(Poller *poller, GSocket *socket, const ChannelHandlers *handlers,
                     gpointer data)
{
    Channel *channel = g_new(Channel, 1);
    *channel = (Channel){
        .socket = g_object_ref(socket),
        .handlers = handlers,
        .data = data,
        .poller = poller,
        .watch = {g_socket_get_fd(socket), FALSE, on_ready, channel},
        .frame_limit = MAX_HANDSHAKE_FRAME,
        .received = g_byte_array_new(),
        .queue = g_byte_array_new(),
    };
    g_socket_set_blocking(socket, FALSE);
    g_socket_set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL);
    if (!poller_add(poller, &channel->watch))
        channel_close(channel); /* the handshake will time out */
    return channel;
}

void channel_trust(Channel *channel)
{
    channel->frame_limit = MAX_FRAME;
}

void channel_free(Channel *channel)
{
    channel_close(channel);
    g_byte_array_unref(channel->received);
    g_byte_array_unref(channel->queue);
    g_free(channel);
}

void channel_send(Channel *channel, const guint8 *frame, gsize size)
{
    g_return_if_fail(size <= MAX_FRAME);
    if (!channel->socket || channel->finishing)
        return;
    if (channel->queue->len + size > MAX_SEND_QUEUE) {
        end(channel, CHANNEL_QUEUE_FULL);
        return;
    }
    bytes_put_number(channel->queue, size, LENGTH_SIZE);
    bytes_put(channel->queue, frame, size);
    if (!is_backed_up(channel) && !channel->corked)
        flush(channel);
}

void channel_finish(Channel *channel)
{
    channel->finishing = TRUE;
    if (channel->socket && channel->queue->len == 0)
        g_socket_shutdown(channel->socket, FALSE, TRUE, NULL);
}

gboolean channel_is_closed(const Channel *channel)
{
    return !channel->socket;
}

Milliseconds channel_stalled_for(const Channel *channel, Milliseconds now)
{
    return is_backed_up(channel) ? now - channel->progressed_at : 0;
}

guint channel_round_trip(const Channel *channel)
{
    struct tcp_info info = {0};
    socklen_t size = sizeof info;
    if (channel->socket)
        getsockopt(g_socket_get_fd(channel->socket), IPPROTO_TCP, TCP_INFO, &info, &size);
    return info.tcpi_rtt;
}
