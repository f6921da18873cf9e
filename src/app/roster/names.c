/* Telling namesakes apart, and finding whom typed text names. */
#include "src/app/roster/roster-private.h"
#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/text.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

static gint compare_keys(gconstpointer a, gconstpointer b)
{
    return key_compare(&(*(const Player *const *)a)->key, &(*(const Player *const *)b)->key);
}

/* Gives everyone whose name looks like this enough of their id to be told from the others. */
void names_relabel(Roster *roster, const char *skeleton)
{
    g_autoptr(GPtrArray) namesakes = g_ptr_array_new();
    for (guint i = 0; i <= roster->players->len; i++) {
        Player *player = i < roster->players->len ? roster->players->pdata[i] : &roster->self;
        if (g_strcmp0(player->skeleton, skeleton) == 0)
            g_ptr_array_add(namesakes, player);
    }
    /* Sorted by key, each shares most with a neighbour. */
    g_ptr_array_sort(namesakes, compare_keys);

    for (guint i = 0; i < namesakes->len; i++) {
        Player *player = namesakes->pdata[i];
        int digits = namesakes->len > 1 || strchr(player->name, '#') ? LABEL_DIGITS : 0;
        if (i > 0)
            digits =
                MAX(digits,
                    key_shared_digits(&player->key, &((Player *)namesakes->pdata[i - 1])->key) + 1);
        if (i + 1 < namesakes->len)
            digits =
                MAX(digits,
                    key_shared_digits(&player->key, &((Player *)namesakes->pdata[i + 1])->key) + 1);
        player_set_label(player, digits);
        g_signal_emit_by_name(roster, "renamed", player);
    }
    guests_label_hosts(roster);
}

static gint compare_players(gconstpointer a, gconstpointer b)
{
    const Player *first = *(const Player *const *)a, *second = *(const Player *const *)b;
    int order = strcmp(first->sort_key, second->sort_key);
    return order ? order : key_compare(&first->key, &second->key);
}

void names_set(Roster *roster, Player *player, const char *name)
{
    g_autofree char *before = g_strdup(player->skeleton);
    player_set_name(player, name);
    if (before)
        names_relabel(roster, before);
    names_relabel(roster, player->skeleton);
    g_ptr_array_sort(roster->players, compare_players);
}

char *roster_label(Roster *roster, const Key *key)
{
    const Player *player = roster_find(roster, key);
    if (player)
        return g_strdup(player->label);
    g_autoptr(KnownPlayer) known = store_find_player(settings_store(roster->settings), key);
    return g_strdup(known ? known->name : "?");
}

GPtrArray *roster_known_as(Roster *roster, const char *text)
{
    GPtrArray *players = g_ptr_array_new_with_free_func(player_free);
    g_autofree char *clean = text_clean(text);
    g_autoptr(GPtrArray) known = store_players_like(settings_store(roster->settings), clean);
    Key key;
    KnownPlayer *by_key = clean[0] == '#' && hex_decode(clean + 1, &key, KEY_SIZE)
                              ? store_find_player(settings_store(roster->settings), &key)
                              : NULL;
    if (by_key)
        g_ptr_array_add(known, by_key);
    for (guint i = 0; i < known->len; i++) {
        const KnownPlayer *one = known->pdata[i];
        g_ptr_array_add(players,
                        player_new(&one->key, one->name, known->len > 1 ? 2 * LABEL_DIGITS : 0));
    }
    return players;
}

/* The ways in which typed text can name a player, the surest first. */
static gboolean by_id(const Player *player, const char *text)
{
    const char *mark = strrchr(text, '#');
    if (!mark || !mark[1] ||
        g_ascii_strncasecmp(key_hex(&player->key).text, mark + 1, strlen(mark + 1)) != 0)
        return FALSE;
    g_autofree char *skeleton = text_skeleton(text);
    return mark == text || g_str_equal(skeleton, player->skeleton);
}

static gboolean by_looks(const Player *player, const char *text)
{
    g_autofree char *skeleton = text_skeleton(text);
    return !strchr(text, '#') && g_str_equal(skeleton, player->skeleton);
}

static gboolean by_name(const Player *player, const char *text)
{
    return g_str_equal(player->name, text);
}

const Player *roster_resolve(const GPtrArray *players, const char *text, GError **error)
{
    static gboolean (*const ways[])(const Player *, const char *) = {by_id, by_looks, by_name};
    g_autofree char *clean = text_clean(text);
    g_autoptr(GString) choices = g_string_new(NULL);
    const Player *found = NULL;
    guint count = 0;
    for (gsize way = 0; way < G_N_ELEMENTS(ways) && count == 0; way++) {
        for (guint i = 0; i < players->len; i++) {
            if (ways[way](players->pdata[i], clean)) {
                found = players->pdata[i];
                g_string_append_printf(choices, "%s%s", count++ ? ", " : "", found->label);
            }
        }
    }
    if (count == 1)
        return found;

    g_autofree char *shown = text_force_name(clean);
    if (count > 1)
        return fail_null(error, _("“%s” is ambiguous. Say which one: %s."), shown, choices->str);
    return fail_null(error, _("There is nobody called “%s”. Put a name with spaces in quotes."),
                     shown);
}
