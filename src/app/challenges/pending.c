/* One challenge on its way to a game, and the reasons for which it can come to nothing. */
#include "src/app/app-private.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

Pending *pending_new(App *app, const Player *player, const Terms *terms, const Hash *commit)
{
    Pending *pending = g_new(Pending, 1);
    *pending = (Pending){{player->key, g_strdup(player->label), *terms}, app, *commit};
    return pending;
}

void pending_free(Pending *pending)
{
    events_changed(pending->app->events);
    g_clear_handle_id(&pending->timer, g_source_remove);
    g_free(pending->challenge.label);
    g_free(pending->asked);
    g_free(pending);
}

void pending_expire_in(Pending *pending, Milliseconds delay, GSourceFunc expire)
{
    g_clear_handle_id(&pending->timer, g_source_remove);
    pending->challenge.expires = time_now() + delay;
    pending->timer = g_timeout_add((guint)delay, expire, pending);
}

gboolean pending_is_with(const Pending *pending, const Key *key)
{
    return pending && key_equal(&pending->challenge.key, key);
}

gboolean pending_is_meant(const Pending *pending, const Player *player, const json_t *message)
{
    Hash commit;
    return pending_is_with(pending, &player->key) &&
           json_get_hex(message, "commit", &commit, HASH_SIZE) &&
           hash_equal(&commit, &pending->commit);
}

void pending_answer(const Pending *pending, const char *type, const char *reason)
{
    network_send(pending->app->network, &pending->challenge.key,
                 json_pack("{ss so ss*}", "type", type, "commit",
                           json_hex(&pending->commit, HASH_SIZE), "reason", reason));
}

Pending *pending_find(const GPtrArray *list, const Key *key)
{
    for (guint i = 0; i < list->len; i++)
        if (pending_is_with(list->pdata[i], key))
            return list->pdata[i];
    return NULL;
}

Pending *pending_take(GPtrArray *list, const Key *key)
{
    guint index;
    return g_ptr_array_find(list, pending_find(list, key), &index)
               ? g_ptr_array_steal_index(list, index)
               : NULL;
}

/* Why a challenge came to nothing. The first is for a reason that we do not know. */
typedef struct {
    const char *word, *text;
} Reason;

static const Reason *find_reason(const char *word)
{
    static const Reason reasons[] = {
        {"declined", N_("%s declined.")},
        {"busy", N_("%s is busy with another game.")},
        {"dnd", N_("%s has Do Not Disturb on.")},
        {"taken", N_("The table of %s is taken, or closed.")},
        {"expired", N_("%s did not answer your challenge.")},
        {"unsupported", N_("%s has a release of Parlour that cannot play that game.")},
        {"cancelled", N_("%s withdrew the challenge.")},
        {"missed", N_("You missed a challenge from %s.")},
        {"crossed", N_("%s asked for other terms at the same moment, so your challenge is off.")},
        {"left", N_("%s left, so the challenge is off.")},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(reasons); i++)
        if (g_strcmp0(reasons[i].word, word) == 0)
            return &reasons[i];
    return &reasons[0];
}

void pending_tell_reason(App *app, const Player *player, const char *word)
{
    const Reason *reason = find_reason(word);
    events_emit(app, (Event){EVENT_DECLINED, .player = player, .word = reason->word},
                _(reason->text), player->label);
}

gboolean pending_refuse(const Player *player, const char *word, GError **error)
{
    return fail(error, _(find_reason(word)->text), player->label);
}
