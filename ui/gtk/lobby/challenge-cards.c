#include "ui/gtk/lobby/challenge-cards.h"

#include "src/app/challenges/challenges.h"
#include "src/app/roster/roster.h"

#include <glib/gi18n.h>

/* `terms` are seen from our side. */
static char *describe(const Terms *terms)
{
    static const char *const colours[] = {
        [CHOICE_BLACK] = N_("you play Black"),
        [CHOICE_WHITE] = N_("you play White"),
        [CHOICE_RANDOM] = N_("random colours"),
    };
    g_autofree char *game = terms_describe(terms);
    return g_strjoin(" · ", game, _(colours[terms->colour]), NULL);
}

static char *describe_with_countdown(const Terms *terms, Milliseconds expires)
{
    int seconds = (int)((MAX(expires - time_now(), 0) + 999) / 1000);
    g_autofree char *game = describe(terms);
    g_autofree char *left = g_strdup_printf(ngettext("%d s left", "%d s left", seconds), seconds);
    return g_strjoin(" · ", game, left, NULL);
}

static void put_incoming(CardList *list, const Challenge *challenge)
{
    Terms terms = terms_mirror(&challenge->terms);
    g_autofree char *title = g_strdup_printf(
        challenge->rematch ? _("%s offers a rematch") : _("%s challenges you"), challenge->label);
    g_autofree char *detail = describe_with_countdown(&terms, challenge->expires);
    CardContent card = {"question", NULL, &challenge->key, challenge->label, title, detail};
    card.buttons[0] = (CardButton){_("Decline"), "lobby.decline"};
    card.buttons[1] = (CardButton){_("Accept"), "lobby.accept", "accent"};
    card_list_put(list, &card);
}

static void put_outgoing(CardList *list, const Challenge *challenge)
{
    g_autofree char *title = g_strdup_printf(_("Waiting for %s to answer"), challenge->label);
    g_autofree char *detail = describe_with_countdown(&challenge->terms, challenge->expires);
    CardContent card = {"outgoing", NULL, &challenge->key, challenge->label, title, detail};
    card.buttons[0] = (CardButton){_("Cancel"), "lobby.cancel"};
    card_list_put(list, &card);
}

static Milliseconds sooner_tick(Milliseconds tick, const Challenge *challenge)
{
    Milliseconds left = challenge->expires - time_now();
    Milliseconds own = left > 0 ? left % 1000 + 1 : 1000;
    return tick < 0 ? own : MIN(tick, own);
}

Milliseconds challenge_cards_put_open(CardList *list, App *app, guint most)
{
    Milliseconds tick = -1;
    const GPtrArray *incoming = challenges_incoming(app->challenges);
    for (guint i = 0; i < MIN(incoming->len, most); i++) {
        tick = sooner_tick(tick, incoming->pdata[i]);
        put_incoming(list, incoming->pdata[i]);
    }
    const Challenge *outgoing = challenges_outgoing(app->challenges);
    if (outgoing) {
        tick = sooner_tick(tick, outgoing);
        put_outgoing(list, outgoing);
    }
    return tick;
}

static void put_table(CardList *list, const Player *self)
{
    g_autofree char *detail = describe(&self->table);
    const char *title = _("Your table is open for anyone to join");
    CardContent card = {"table", NULL, &self->key, self->name, title, detail};
    card.buttons[0] = (CardButton){_("Close Table"), "lobby.close-table"};
    card_list_put(list, &card);
}

static void put_missed(CardList *list, const Challenge *challenge, gboolean here)
{
    Terms terms = terms_mirror(&challenge->terms);
    g_autofree char *title = g_strdup_printf(_("You missed a challenge from %s"), challenge->label);
    g_autofree char *detail = describe(&terms);
    CardContent card = {"missed", NULL, &challenge->key, challenge->label, title, detail};
    card.buttons[0] = (CardButton){_("Dismiss"), "lobby.dismiss-missed"};
    if (here)
        card.buttons[1] = (CardButton){_("Challenge Back"), "lobby.challenge-back"};
    card_list_put(list, &card);
}

void challenge_cards_put_standing(CardList *list, App *app)
{
    if (roster_self(app->roster)->status == STATUS_WAITING)
        put_table(list, roster_self(app->roster));
    const GPtrArray *missed = challenges_missed(app->challenges);
    for (guint i = 0; i < missed->len; i++) {
        const Challenge *challenge = missed->pdata[i];
        put_missed(list, challenge, roster_player(app->roster, &challenge->key) != NULL);
    }
}
