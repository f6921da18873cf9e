/* The cryptography of one link, from the first frame to the last, with no I/O: the handshake, the
 * proof of identity, the proof of room, and then messages. */
#pragma once

#include "src/common/json.h"
#include "src/link/identity.h"
#include "src/link/machine.h"
#include "src/link/room.h"

enum { PROTOCOL_VERSION = 2, RUN_ID_SIZE = 16 };

/* Tells one start of a program from another. */
typedef struct {
    guint8 bytes[RUN_ID_SIZE];
} Run;

int run_compare(const Run *a, const Run *b);

/* What a side says of itself in the handshake. */
typedef struct {
    Key key;
    Run run;
    guint16 port;
    int version;         /* of a peer: the lower of its own and ours */
    Machine machine;     /* of a peer, if it has said */
    gboolean keeps_pace; /* of a peer */
} Hello;

typedef struct {
    const Identity *identity;
    Hello hello;
    Room room;
    Hash machine; /* see machine_secret */
} Credentials;

typedef enum {
    TUNNEL_WAITING,
    TUNNEL_OPENED, /* the peer has just proved its key and its room */
    TUNNEL_MESSAGE,
    TUNNEL_OTHER_ROOM,
    TUNNEL_BROKEN,
} TunnelStatus;

typedef struct Tunnel Tunnel;
typedef void (*FrameSink)(const guint8 *frame, gsize size, gpointer data);

/* `credentials` must outlive the tunnel. A dialler sends its first frame at once. */
Tunnel *tunnel_new(const Credentials *credentials, gboolean dialler, FrameSink sink, gpointer data);
void tunnel_free(Tunnel *tunnel);

/* Sets `message` for TUNNEL_MESSAGE, and `error` for TUNNEL_BROKEN. Give it no more frames after
 * TUNNEL_OTHER_ROOM or TUNNEL_BROKEN. */
TunnelStatus tunnel_receive(Tunnel *tunnel, const guint8 *frame, gsize size, json_t **message,
                            GError **error);

/* These two are for after TUNNEL_OPENED. */
void tunnel_send(Tunnel *tunnel, const json_t *message);
void tunnel_send_text(Tunnel *tunnel, const char *text);

/* For after TUNNEL_OPENED or TUNNEL_OTHER_ROOM. */
const Hello *tunnel_peer(const Tunnel *tunnel);
