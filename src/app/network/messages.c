/* The one registry of messages, and the allowance for sending them. */
#include "src/app/network/network-private.h"
#include "src/common/error.h"
#include "src/common/limits.h"

#include <glib/gi18n.h>

typedef struct {
    const MessageType *row;
    gpointer data;
} Handler;

void network_register(Network *network, const MessageType *rows, gsize count, gpointer data)
{
    for (gsize i = 0; i < count; i++) {
        Handler *handler = g_new(Handler, 1);
        *handler = (Handler){&rows[i], data};
        if (!g_hash_table_insert(network->handlers, (gpointer)rows[i].type, handler))
            g_error("the message “%s” has two rows", rows[i].type);
    }
}

void messages_receive(const Key *key, json_t *message, gboolean late, gpointer data)
{
    Network *network = data;
    if (!late)
        g_signal_emit_by_name(network, "heard", key);

    const char *type = json_get_text(message, "type");
    const Handler *handler = type ? g_hash_table_lookup(network->handlers, type) : NULL;
    if (!handler)
        return;
    const MessageType *row = handler->row;
    /* A new link repeats the status and every match, so an old link's would be stale. */
    if (late && !(row->flags & MESSAGE_EVEN_LATE))
        return;
    if (!(row->flags & MESSAGE_EVEN_EARLY) && !g_hash_table_contains(network->present, key))
        return;
    if (row->cost <= 1 || mesh_charge(network->mesh, key, row->cost - 1))
        row->handler(handler->data, key, message);
}

gboolean network_may_send(Network *network, int tokens, GError **error)
{
    return bucket_take(&network->allowance, tokens, time_now()) ||
           fail(error, _("That is too fast: at most %d messages a second can be sent."),
                SEND_PER_SECOND);
}

void network_send(Network *network, const Key *key, json_t *message)
{
    mesh_send(network->mesh, key, message);
    json_decref(message);
}
