#include "src/view/lobby/challenge-cards.h"

#include "src/app/app.h"
#include "src/app/challenges/challenges.h"
#include "src/app/roster/roster.h"

#include <glib/gi18n.h>

/* `terms` are seen from our side. */
static const char *describe(Pool *pool, const Terms *terms)
{
    static const char *const colours[] = {
        [CHOICE_BLACK] = N_("you play Black"),
        [CHOICE_WHITE] = N_("you play White"),
        [CHOICE_RANDOM] = N_("random colours"),
    };
    return pool_phrases(pool, pool_take(pool, terms_describe(terms)), _(colours[terms->colour]));
}

static const char *describe_with_countdown(Pool *pool, const Terms *terms, Milliseconds expires)
{
    Milliseconds left = MAX(expires - time_now(), 0);
    int seconds = (int)((left + 999) / 1000);
    pool_expire_in(pool, left > 0 ? left % 1000 + 1 : 1000);
    return pool_phrases(pool, describe(pool, terms),
                        pool_printf(pool, ngettext("%d s left", "%d s left", seconds), seconds));
}

static void add_incoming(Pool *pool, Cards *cards, const Challenge *challenge)
{
    Terms terms = terms_mirror(&challenge->terms);
    const char *who = pool_player(pool, &challenge->key);
    Card card = {"question", NULL, &challenge->key, challenge->label};
    card.title =
        pool_printf(pool, challenge->rematch ? _("%s offers a rematch") : _("%s challenges you"),
                    challenge->label);
    card.detail = describe_with_countdown(pool, &terms, challenge->expires);
    card.buttons[0] = button_for(pool, _("Decline"), BUTTON_PLAIN, (Request){"decline", {who}});
    card.buttons[1] = button_for(pool, _("Accept"), BUTTON_ACCENT, (Request){"accept", {who}});
    cards_add(pool, cards, &card);
}

static void add_outgoing(Pool *pool, Cards *cards, const Challenge *challenge)
{
    Card card = {"outgoing", NULL, &challenge->key, challenge->label};
    card.title = pool_printf(pool, _("Waiting for %s to answer"), challenge->label);
    card.detail = describe_with_countdown(pool, &challenge->terms, challenge->expires);
    card.buttons[0] = button_for(pool, _("Cancel"), BUTTON_PLAIN, (Request){"cancel"});
    cards_add(pool, cards, &card);
}

void challenge_cards_add_open(Pool *pool, Cards *cards, guint most)
{
    Challenges *challenges = pool_app(pool)->challenges;
    const GPtrArray *incoming = challenges_incoming(challenges);
    for (guint i = 0; i < MIN(incoming->len, most); i++)
        add_incoming(pool, cards, incoming->pdata[i]);
    if (challenges_outgoing(challenges))
        add_outgoing(pool, cards, challenges_outgoing(challenges));
}

static void add_table(Pool *pool, Cards *cards, const Player *self)
{
    Card card = {"table", NULL, &self->key, self->name, _("Your table is open for anyone to join")};
    card.detail = describe(pool, &self->table);
    card.buttons[0] = button_for(pool, _("Close Table"), BUTTON_PLAIN, (Request){"close-table"});
    cards_add(pool, cards, &card);
}

static void add_missed(Pool *pool, Cards *cards, const Challenge *challenge)
{
    Terms terms = terms_mirror(&challenge->terms);
    const char *who = pool_player(pool, &challenge->key);
    Card card = {"missed", NULL, &challenge->key, challenge->label};
    card.title = pool_printf(pool, _("You missed a challenge from %s"), challenge->label);
    card.detail = describe(pool, &terms);
    card.buttons[0] =
        button_for(pool, _("Dismiss"), BUTTON_PLAIN, (Request){"dismiss-missed", {who}});
    if (roster_player(pool_app(pool)->roster, &challenge->key))
        card.buttons[1] =
            button_for(pool, _("Challenge Back"), BUTTON_PLAIN, (Request){"challenge-back", {who}});
    cards_add(pool, cards, &card);
}

void challenge_cards_add_standing(Pool *pool, Cards *cards)
{
    App *app = pool_app(pool);
    if (roster_self(app->roster)->status == STATUS_WAITING)
        add_table(pool, cards, roster_self(app->roster));
    const GPtrArray *missed = challenges_missed(app->challenges);
    for (guint i = 0; i < missed->len; i++)
        add_missed(pool, cards, missed->pdata[i]);
}
