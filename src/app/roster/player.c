#include "src/app/roster/player.h"

#include "src/common/text.h"

#include <glib/gi18n.h>

const char *status_word(Status status)
{
    static const char *const words[] = {"free", "waiting", "playing", "dnd"};
    return words[status];
}

void player_clear(Player *player)
{
    g_free(player->name);
    g_free(player->label);
    g_free(player->skeleton);
    g_free(player->sort_key);
    g_free(player->opponent_name);
    g_free(player->host_label);
    g_free(player->address);
}

void player_free(gpointer player)
{
    player_clear(player);
    g_free(player);
}

void player_set_name(Player *player, const char *name)
{
    g_free(player->name);
    g_free(player->skeleton);
    g_free(player->sort_key);
    g_autofree char *folded = g_utf8_casefold(name, -1);
    player->sort_key = g_utf8_collate_key(folded, -1);
    player->name = g_strdup(name);
    player->skeleton = text_skeleton(name);
}

void player_set_label(Player *player, int digits)
{
    g_free(player->label);
    player->label = g_strdup_printf("%s%s%.*s", player->name, digits ? "#" : "", digits,
                                    key_hex(&player->key).text);
}

Player *player_new(const Key *key, const char *name, int digits)
{
    Player *player = g_new0(Player, 1);
    player->key = *key;
    player_set_name(player, name);
    player_set_label(player, digits);
    return player;
}

char *tally_describe(Tally tally)
{
    if (tally_games(tally) == 0)
        return NULL;

    g_autofree char *score = g_strdup_printf("%d–%d", tally.wins, tally.losses);
    GString *text = g_string_new(NULL);
    if (tally.wins > tally.losses)
        g_string_printf(text, _("you lead %s"), score);
    else if (tally.wins < tally.losses)
        g_string_printf(text, _("you trail %s"), score);
    else
        g_string_printf(text, _("level at %s"), score);
    if (tally.draws)
        g_string_append_printf(text, ngettext(", %d draw", ", %d draws", tally.draws), tally.draws);
    return g_string_free(text, FALSE);
}

static void add_part(GString *text, const char *part)
{
    if (part)
        g_string_append_printf(text, " · %s", part);
}

static char *describe_status(const Player *player)
{
    if (player->playing)
        return g_strdup_printf(_("Playing %s with %s"), _(player->playing->title),
                               player->opponent_name);
    if (player->opponent_name)
        return g_strdup_printf(_("Playing with %s"), player->opponent_name);
    if (player->status == STATUS_PLAYING)
        return g_strdup(_("Playing a private game"));

    GString *text = g_string_new(NULL);
    g_autofree char *detail = NULL;
    if (player->status == STATUS_WAITING) {
        g_string_append(text, _("Waiting for an opponent"));
        detail = player->table.game ? terms_describe(&player->table) : NULL;
    } else {
        g_string_append(text,
                        player->status == STATUS_FREE ? C_("status", "Free") : _("Do Not Disturb"));
        detail = tally_describe(player->tally);
    }
    add_part(text, detail);
    add_part(text, player->verified ? _("verified") : NULL);
    add_part(text, player->muted ? _("muted") : NULL);
    return g_string_free(text, FALSE);
}

char *player_describe(const Player *player)
{
    g_autofree char *status = describe_status(player);
    if (player->via) {
        GString *text = g_string_new(NULL);
        g_string_printf(text, _("Guest of %s"), player->host_label);
        add_part(text, player->off_screen ? _("Away from the screen") : NULL);
        add_part(text, status);
        return g_string_free(text, FALSE);
    }
    if (!player->bot)
        return g_steal_pointer(&status);
    return g_strdup_printf(_("Computer, level %d · %s"), player->bot, status);
}
