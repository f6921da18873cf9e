/* The first byte picks a role, and how many frames the other side sends honestly. The input then
 * takes over: as raw frames, or, to get past the encryption, as the payload of an honest handshake.
 */
#include "src/common/bytes.h"
#include "src/link/transport/tunnel.h"
#include "tests/fuzz/fuzz.h"

#include <sodium.h>

static void queue_frame(const guint8 *frame, gsize size, gpointer queue)
{
    g_queue_push_tail(queue, g_bytes_new(frame, size));
}

static TunnelStatus feed(Tunnel *tunnel, const void *frame, gsize size)
{
    g_autoptr(json_t) message = NULL;
    g_autoptr(GError) error = NULL;
    TunnelStatus status = tunnel_receive(tunnel, frame, size, &message, &error);
    g_assert((status == TUNNEL_BROKEN) == (error != NULL));
    return status;
}

static gboolean pass_on(GQueue *queue, Tunnel *tunnel)
{
    g_autoptr(GBytes) frame = g_queue_pop_head(queue);
    return frame &&
           feed(tunnel, g_bytes_get_data(frame, NULL), g_bytes_get_size(frame)) != TUNNEL_BROKEN;
}

static void send_raw_frames(Tunnel *victim, Reader *input)
{
    guint8 frame[256];
    TunnelStatus status = TUNNEL_WAITING;
    while (input->left > 0 && status == TUNNEL_WAITING) {
        gsize size = reader_get_number(input, 1);
        size = MIN(size, input->left);
        reader_get(input, frame, size);
        status = feed(victim, frame, size);
    }
    g_assert(status == TUNNEL_WAITING || status == TUNNEL_BROKEN); /* no key, no message */
}

static void after_honest_frames(Tunnel *victim, GQueue *sent, const Credentials *credentials,
                                gboolean dialler, int honest, Reader *input)
{
    GQueue answers = G_QUEUE_INIT;
    Tunnel *other = tunnel_new(credentials, !dialler, queue_frame, &answers);
    for (; honest > 0; honest--) {
        while (pass_on(sent, other))
            ;
        pass_on(&answers, victim);
    }
    send_raw_frames(victim, input);
    tunnel_free(other);
    g_queue_clear_full(&answers, (GDestroyNotify)g_bytes_unref);
}

static void send_as_greeting(Tunnel *victim, GQueue *sent, const Identity *identity,
                             gboolean dialler, Reader *input)
{
    Noise noise;
    noise_start(&noise, !dialler, "parlour", 7, &identity->noise, &(Hash){{7}});
    while (noise.messages < NOISE_MESSAGES) {
        g_autoptr(GByteArray) bytes = g_byte_array_new();
        g_autoptr(GBytes) frame = g_queue_pop_head(sent);
        if (frame)
            g_assert(
                noise_read(&noise, g_bytes_get_data(frame, NULL), g_bytes_get_size(frame), bytes));
        else if (!noise_write(&noise, input->next, input->left, bytes) ||
                 feed(victim, bytes->data, bytes->len) == TUNNEL_BROKEN)
            return;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Identity identity;
    if (sodium_init() == 0)
        identity_generate(&identity);

    Reader input = {data, size};
    guint64 choice = reader_get_number(&input, 1);
    gboolean dialler = choice & 1;
    Credentials credentials = {&identity, {identity.signer.key}};
    GQueue sent = G_QUEUE_INIT;
    Tunnel *victim = tunnel_new(&credentials, dialler, queue_frame, &sent);
    if (choice & 8)
        send_as_greeting(victim, &sent, &identity, dialler, &input);
    else
        after_honest_frames(victim, &sent, &credentials, dialler, (int)(choice >> 1 & 3), &input);
    tunnel_free(victim);
    g_queue_clear_full(&sent, (GDestroyNotify)g_bytes_unref);
    return 0;
}
