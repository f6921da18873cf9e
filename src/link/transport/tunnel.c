#include "src/link/transport/tunnel.h"

#include "src/common/error.h"

#include <glib/gi18n.h>
#include <sodium.h>

struct Tunnel {
    const Credentials *credentials;
    FrameSink sink;
    gpointer data;
    Noise noise;
    NoiseCipher send, receive;
    Hello peer;
    gboolean open;
};

int run_compare(const Run *a, const Run *b)
{
    return memcmp(a->bytes, b->bytes, RUN_ID_SIZE);
}

static gboolean has_feature(const json_t *hello, const char *name)
{
    const json_t *features = json_object_get(hello, "features");
    for (size_t i = 0; i < json_array_size(features); i++)
        if (g_strcmp0(json_string_value(json_array_get(features, i)), name) == 0)
            return TRUE;
    return FALSE;
}

static char *hello_text(const Credentials *credentials)
{
    const Hello *hello = &credentials->hello;
    g_autoptr(json_t) json =
        json_pack("{si s[s] si so so so}", "version", PROTOCOL_VERSION, "features", "pace", "port",
                  hello->port, "run", json_hex(&hello->run, RUN_ID_SIZE), "key",
                  json_hex(&hello->key, KEY_SIZE), "signature",
                  json_hex(&credentials->identity->noise_signature, SIGNATURE_SIZE));
    return json_write(json, JSON_COMPACT);
}

static gboolean read_hello(Tunnel *tunnel, const GByteArray *payload, GError **error)
{
    g_autoptr(json_t) json = json_read_object(payload->data, payload->len, NULL);
    gint64 port = json_get_number(json, "port", G_MAXUINT16);
    gint64 version = json_get_number(json, "version", G_MAXINT);
    Hello hello = {.port = (guint16)port, .version = (int)MIN(version, PROTOCOL_VERSION)};
    Signature signature;
    if (version < 1 || port < 0 || !json_get_hex(json, "run", &hello.run, RUN_ID_SIZE) ||
        !json_get_hex(json, "key", &hello.key, KEY_SIZE) ||
        !json_get_hex(json, "signature", &signature, SIGNATURE_SIZE))
        return fail(error, _("its greeting is malformed"));
    if (!signature_holds(&signature, &hello.key, SIGNED_LINK, &tunnel->noise.rs))
        return fail(error, _("it could not prove its key"));
    hello.keeps_pace = has_feature(json, "pace");
    tunnel->peer = hello;
    return TRUE;
}

static gboolean write_handshake(Tunnel *tunnel)
{
    /* The first message is not encrypted, so it says nothing. */
    g_autofree char *payload =
        tunnel->noise.messages > 0 ? hello_text(tunnel->credentials) : g_strdup("");
    g_autoptr(GByteArray) frame = g_byte_array_new();
    if (!noise_write(&tunnel->noise, payload, strlen(payload), frame))
        return FALSE;
    tunnel->sink(frame->data, frame->len, tunnel->data);
    return TRUE;
}

Tunnel *tunnel_new(const Credentials *credentials, gboolean dialler, FrameSink sink, gpointer data)
{
    static const char prologue[] = "parlour";
    Tunnel *tunnel = g_new(Tunnel, 1);
    *tunnel = (Tunnel){.credentials = credentials, .sink = sink, .data = data};

    Hash ephemeral = hash_random();
    noise_start(&tunnel->noise, dialler, prologue, strlen(prologue), &credentials->identity->noise,
                &ephemeral);
    sodium_memzero(&ephemeral, sizeof ephemeral);
    if (dialler)
        write_handshake(tunnel);
    return tunnel;
}

void tunnel_free(Tunnel *tunnel)
{
    sodium_memzero(tunnel, sizeof *tunnel);
    g_free(tunnel);
}

void tunnel_send_text(Tunnel *tunnel, const char *text)
{
    g_autoptr(GByteArray) frame = g_byte_array_new();
    noise_encrypt(&tunnel->send, text, strlen(text), frame);
    tunnel->sink(frame->data, frame->len, tunnel->data);
}

void tunnel_send(Tunnel *tunnel, const json_t *message)
{
    g_autofree char *text = json_write(message, JSON_COMPACT);
    tunnel_send_text(tunnel, text);
}

static Hash proof_of(const Tunnel *tunnel, gboolean dialler)
{
    const Room *room = &tunnel->credentials->room;
    return room_proof(tunnel->peer.version < 2 ? &room->exact_key : &room->key, dialler,
                      &tunnel->noise.hash);
}

static void send_proof(Tunnel *tunnel)
{
    Hash proof = proof_of(tunnel, tunnel->noise.initiator);
    Hash tag = machine_tag(&tunnel->credentials->machine, &tunnel->peer.run, RUN_ID_SIZE);
    g_autoptr(json_t) message =
        json_pack("{ss so so}", "type", "room", "proof", json_hex(&proof, HASH_SIZE), "machine",
                  json_hex(&tag, HASH_SIZE));
    tunnel_send(tunnel, message);
}

static Machine read_machine(const Credentials *credentials, const json_t *message)
{
    Hash here = machine_tag(&credentials->machine, &credentials->hello.run, RUN_ID_SIZE);
    Hash tag;
    if (!json_get_hex(message, "machine", &tag, HASH_SIZE))
        return MACHINE_UNKNOWN;
    return hash_equal(&tag, &here) ? MACHINE_HERE : machine_from_tag(&tag);
}

static gboolean continue_handshake(Tunnel *tunnel, const guint8 *frame, gsize size, GError **error)
{
    Noise *noise = &tunnel->noise;
    g_autoptr(GByteArray) payload = g_byte_array_new();
    if (!noise_read(noise, frame, size, payload))
        return fail(error, _("it does not speak Parlour’s protocol"));
    if (noise->messages > 1 && !read_hello(tunnel, payload, error))
        return FALSE;
    if (noise->messages < NOISE_MESSAGES && !write_handshake(tunnel))
        return fail(error, _("it could not prove its key"));

    if (noise->messages == NOISE_MESSAGES) {
        noise_split(noise, &tunnel->send, &tunnel->receive);
        if (noise->initiator)
            send_proof(tunnel);
    }
    return TRUE;
}

/* The side that was dialled proves nothing to a stranger, who could then test guesses offline. */
static TunnelStatus check_room(Tunnel *tunnel, const json_t *message)
{
    gboolean dialler = tunnel->noise.initiator;
    Hash expected = proof_of(tunnel, !dialler);
    Hash proof;
    tunnel->open = json_text_is(message, "type", "room") &&
                   json_get_hex(message, "proof", &proof, HASH_SIZE) &&
                   hash_equal(&proof, &expected);
    tunnel->peer.machine = read_machine(tunnel->credentials, message);
    if (!dialler && tunnel->open) {
        send_proof(tunnel);
    } else if (!dialler) {
        g_autoptr(json_t) bye = json_pack("{ss ss}", "type", "bye", "reason", "room");
        tunnel_send(tunnel, bye);
    }
    return tunnel->open ? TUNNEL_OPENED : TUNNEL_OTHER_ROOM;
}

static json_t *read_message(Tunnel *tunnel, const guint8 *frame, gsize size, GError **error)
{
    g_autoptr(GByteArray) plain = g_byte_array_new();
    if (!noise_decrypt(&tunnel->receive, frame, size, plain))
        return fail_null(error, _("a message was forged, replayed or damaged on the way"));

    g_autoptr(GError) cause = NULL;
    g_autoptr(json_t) message = json_read_object(plain->data, plain->len, &cause);
    if (!message)
        return fail_null(error, _("a message was refused because %s"), cause->message);
    if (!json_get_text(message, "type"))
        return fail_null(error, _("a message has no type"));
    return g_steal_pointer(&message);
}

TunnelStatus tunnel_receive(Tunnel *tunnel, const guint8 *frame, gsize size, json_t **message,
                            GError **error)
{
    if (tunnel->noise.messages < NOISE_MESSAGES)
        return continue_handshake(tunnel, frame, size, error) ? TUNNEL_WAITING : TUNNEL_BROKEN;

    g_autoptr(json_t) received = read_message(tunnel, frame, size, error);
    if (!received)
        return TUNNEL_BROKEN;
    if (!tunnel->open)
        return check_room(tunnel, received);
    *message = g_steal_pointer(&received);
    return TUNNEL_MESSAGE;
}

const Hello *tunnel_peer(const Tunnel *tunnel)
{
    return &tunnel->peer;
}
