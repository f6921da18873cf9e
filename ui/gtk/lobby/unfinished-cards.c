#include "ui/gtk/lobby/unfinished-cards.h"

#include "src/app/games/games.h"
#include "src/app/games/unfinished.h"

#include <glib/gi18n.h>

enum { FIRST_SHOWN = 3, MORE_SHOWN = 20 };

static void put_game(CardList *list, App *app, const Unfinished *game)
{
    gboolean here = game->local || roster_player(app->roster, &game->opponent) != NULL;
    g_autofree char *title = g_strdup_printf(_("Unfinished game with %s"), game->name);
    g_autofree char *terms = terms_describe(&game->terms);
    g_autofree char *moves = g_strdup_printf(ngettext("%d move", "%d moves", game->ply), game->ply);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(game->date);
    g_autofree char *began = date ? g_date_time_format(date, "%x %R") : NULL;
    g_autofree char *detail =
        g_strjoin(" · ", terms, moves, here ? began : _("resumes when you meet again"), NULL);
    Hex match = hash_hex(&game->match);
    CardContent card = {"unfinished", match.text, &game->opponent, game->name, title, detail};
    if (here && !games_is_playing(app->games))
        card.buttons[0] = (CardButton){_("Resume"), "lobby.resume"};
    card_list_put(list, &card);
}

static guint shown_count(CardList *list)
{
    return FIRST_SHOWN + GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(list), "more"));
}

static void on_more(GSimpleAction *action, GVariant *target, CardList *list)
{
    guint more = shown_count(list) - FIRST_SHOWN + MORE_SHOWN;
    g_object_set_data(G_OBJECT(list), "more", GUINT_TO_POINTER(more));
    unfinished_cards_put(list, g_object_get_data(G_OBJECT(action), "lobby"));
    card_list_finish(list);
}

static void put_more(CardList *list, App *app, guint hidden)
{
    if (!gtk_widget_get_action_group(GTK_WIDGET(list), "unfinished")) {
        g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
        g_autoptr(GSimpleAction) action = g_simple_action_new("more", G_VARIANT_TYPE_STRING);
        g_object_set_data(G_OBJECT(action), "lobby", app);
        g_signal_connect(action, "activate", G_CALLBACK(on_more), list);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
        gtk_widget_insert_action_group(GTK_WIDGET(list), "unfinished", G_ACTION_GROUP(group));
    }
    g_autofree char *title = g_strdup_printf(
        ngettext("%u older unfinished game", "%u older unfinished games", hidden), hidden);
    CardContent card = {"unfinished", "more", .title = title};
    card.buttons[0] = (CardButton){_("Show More"), "unfinished.more"};
    card_list_put(list, &card);
}

void unfinished_cards_put(CardList *list, App *app)
{
    const GPtrArray *games = games_unfinished(app->games);
    guint shown = games->len > shown_count(list) + 1 ? shown_count(list) : games->len;
    for (guint i = 0; i < shown; i++)
        put_game(list, app, games->pdata[i]);
    if (shown < games->len)
        put_more(list, app, games->len - shown);
}
