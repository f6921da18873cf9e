#include "ui/gtk/lobby/stranger-cards.h"

#include "src/app/network/strangers.h"

#include <glib/gi18n.h>

void stranger_cards_put(CardList *list, App *app)
{
    g_autoptr(GPtrArray) strangers = network_strangers(app->network);
    for (guint i = 0; i < strangers->len; i++) {
        const Player *player = strangers->pdata[i];
        g_autofree char *title = g_strdup_printf(_("%s asks to be let in"), player->label);
        g_autofree char *detail = g_strdup_printf(
            _("From %s, on another network. Once in, they see your name and what you write in the "
              "lobby."),
            player->address);
        CardContent card = {"question", NULL, &player->key, player->name, title, detail};
        card.buttons[0] = (CardButton){_("Turn Away"), "lobby.refuse"};
        card.buttons[1] = (CardButton){_("Let In"), "lobby.admit"};
        card_list_put(list, &card);
    }
}
