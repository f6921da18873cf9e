/* Frames over a socket that never blocks. No channel may be freed from inside any handler. */
#pragma once

#include "src/common/time.h"
#include "src/link/transport/poller.h"

#include <gio/gio.h>

typedef enum { CHANNEL_HUNG_UP, CHANNEL_FRAME_TOO_LARGE, CHANNEL_QUEUE_FULL } ChannelEnd;

typedef struct {
    void (*frame)(const guint8 *frame, gsize size, gpointer data);
    /* The socket is closed by then. This may come from inside channel_send. */
    void (*ended)(ChannelEnd end, gpointer data);
} ChannelHandlers;

typedef struct Channel Channel;

/* Frames may be MAX_HANDSHAKE_FRAME long until channel_trust, and MAX_FRAME after. */
Channel *channel_new(Poller *poller, GSocket *socket, const ChannelHandlers *handlers,
                     gpointer data);
void channel_trust(Channel *channel);
void channel_free(Channel *channel);

void channel_send(Channel *channel, const guint8 *frame, gsize size);

/* Sends what is queued and then nothing more. Reading goes on until the peer does the same. */
void channel_finish(Channel *channel);

/* Closes the socket at once, without calling a handler. */
void channel_close(Channel *channel);
gboolean channel_is_closed(const Channel *channel);

/* How long the peer has been taking none of what is queued. */
Milliseconds channel_stalled_for(const Channel *channel, Milliseconds now);

/* The kernel's measure of the round trip, in microseconds; 0 if it has none. */
guint channel_round_trip(const Channel *channel);
