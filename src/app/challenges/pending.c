/* One challenge on its way to a game, and the reasons for which it can come to nothing. */
#include "src/app/challenges/challenges-private.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

Pending *pending_new(Challenges *self, const Player *player, const Terms *terms, const Hash *commit)
{
    Pending *pending = g_new(Pending, 1);
    *pending = (Pending){{player->key, g_strdup(player->label), *terms}, self, *commit};
    return pending;
}

void pending_free(Pending *pending)
{
    if (pending->accepted)
        games_set_agreeing(pending->owner->games, NULL, NULL);
    events_changed(pending->owner->events);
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

gboolean pending_is_meant(const Pending *pending, const Key *key, const json_t *message)
{
    Hash commit;
    return pending_is_with(pending, key) && json_get_hex(message, "commit", &commit, HASH_SIZE) &&
           hash_equal(&commit, &pending->commit);
}

void pending_answer(const Pending *pending, const char *type, const char *reason)
{
    g_log(GAME_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, "challenge with %.8s: %s %s",
          key_hex(&pending->challenge.key).text, type, reason ? reason : "");
    network_send(pending->owner->network, &pending->challenge.key,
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

void challenges_withdraw(Challenges *self)
{
    g_autoptr(Pending) outgoing = g_steal_pointer(&self->outgoing);
    if (outgoing)
        pending_answer(outgoing, "cancel", NULL);
}

gboolean pending_satisfies(const Pending *theirs, const char *asked)
{
    Terms offered = terms_mirror(&theirs->challenge.terms), wanted;
    if (!terms_parse(asked, &wanted, NULL) || wanted.game != offered.game)
        return FALSE;
    g_autofree char *clean = text_clean(asked);
    g_auto(GStrv) words = g_strsplit(clean, " ", -1);
    wanted = offered;
    for (char **option = words + 1; *option; option++)
        terms_set_option(&wanted, *option, NULL);
    return terms_equal(&wanted, &offered);
}

gboolean pending_rematch_terms(Challenges *self, const Key *key, Terms *terms)
{
    const Session *last = games_session(self->games);
    if (!last || session_state(last) != SESSION_OVER || !session_opponent(last) ||
        !key_equal(session_opponent(last), key) ||
        header_is_paired(match_header(session_match(last))))
        return FALSE;
    *terms = match_header(session_match(last))->terms;
    terms->colour = (ColourChoice)colour_other(session_seat(last));
    return TRUE;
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

void pending_tell_reason(Challenges *self, const Player *player, const char *word)
{
    const Reason *reason = find_reason(word);
    events_emit(self->events, (Event){EVENT_DECLINED, .player = player, .word = reason->word},
                _(reason->text), player->label);
}

gboolean pending_refuse(const Player *player, const char *word, GError **error)
{
    return fail(error, _(find_reason(word)->text), player->label);
}
