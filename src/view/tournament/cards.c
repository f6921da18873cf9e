#include "src/view/tournament/cards.h"

#include "src/app/app.h"
#include "src/app/tournaments/tournaments.h"
#include "src/app/tournaments/words.h"
#include "src/view/tournament/status.h"

#include <glib/gi18n.h>

Request tournament_join_request(Pool *pool, const Hash *id)
{
    return (Request){"tournament join", {pool_printf(pool, "#%s", hash_hex(id).text)}};
}

static Button open_button(Pool *pool, const char *label, const Tournament *tournament)
{
    return button_local(pool, label, BUTTON_PLAIN,
                        (Request){"tournament.open", {pool_id(pool, &tournament->id)}});
}

static const char *open_label(void)
{
    /* Translators: a button that shows a tournament's page. */
    return C_("tournament", "Open");
}

static Button join_button(Pool *pool, const Tournament *tournament)
{
    Tournaments *tournaments = pool_app(pool)->tournaments;
    if (tournament->state == TOURNAMENT_FINISHED || tournaments_entered(tournaments) ||
        tournament == tournaments_organised(tournaments))
        return (Button){0};
    Button button = button_for(pool, C_("tournament", "Join"), BUTTON_ACCENT,
                               tournament_join_request(pool, &tournament->id));
    button.local = TRUE;
    button.request = (Request){"tournament.join", {pool_id(pool, &tournament->id)}};
    return button;
}

void tournament_cards_add(Pool *pool, Cards *cards)
{
    g_autoptr(GPtrArray) listed = tournaments_listed(pool_app(pool)->tournaments);
    for (guint i = 0; i < listed->len; i++) {
        const Tournament *one = listed->pdata[i];
        cards_add(pool, cards,
                  &(Card){"tournament-card",
                          pool_id(pool, &one->id),
                          &one->organiser,
                          one->organiser_name,
                          one->options.title,
                          tournament_summary(pool, one),
                          {open_button(pool, open_label(), one), join_button(pool, one)}});
    }
}

static void add_hold(Pool *pool, Cards *cards, Button button)
{
    const char *hold = words_of_hold(tournaments_hold(pool_app(pool)->tournaments));
    if (hold)
        cards_add(pool, cards, &(Card){"caution", "hold", .title = hold, .buttons = {button}});
}

/* NULL unless the game needs the organiser. */
static const char *trouble_of(Pool *pool, const Tournament *tournament, guint number)
{
    const PairedGame *paired = tournament_game(tournament, number);
    Trouble trouble = tournaments_trouble(pool_app(pool)->tournaments, paired);
    return pool_take(pool, words_of_trouble(tournament, paired, trouble));
}

void tournament_cards_add_troubles(Pool *pool, Cards *cards)
{
    const Tournament *own = tournaments_organised(pool_app(pool)->tournaments);
    add_hold(
        pool, cards,
        button_for(pool, _("Go On Without Them"), BUTTON_PLAIN, (Request){"tournament resume"}));
    for (guint i = 0; own && i < own->games->len; i++) {
        const char *trouble = trouble_of(pool, own, i);
        if (!trouble)
            continue;
        const char *number = pool_printf(pool, "%u", i);
        Button decide = button_local(pool, _("Decide…"), BUTTON_PLAIN,
                                     (Request){"tournament.decide", {number}});
        cards_add(pool, cards, &(Card){"caution", number, .title = trouble, .buttons = {decide}});
    }
}

static void add_call(Pool *pool, Cards *cards, const Tournament *tournament)
{
    const char *advice = tournament_advice(pool, tournament);
    cards_add(pool, cards,
              &(Card){"called", pool_id(pool, &tournament->id),
                      .title = advice ? advice : tournament->options.title,
                      .detail = tournament_countdown(pool, tournament),
                      .buttons = {open_button(pool, _("Standings"), tournament)}});
}

static void add_first_trouble(Pool *pool, Cards *cards, const Tournament *own)
{
    Button open = open_button(pool, open_label(), own);
    const char *trouble = NULL;
    add_hold(pool, cards, open);
    for (guint i = 0; !trouble && i < own->games->len; i++)
        trouble = trouble_of(pool, own, i);
    if (trouble)
        cards_add(pool, cards, &(Card){"caution", "trouble", .title = trouble, .buttons = {open}});
}

void tournament_cards_add_calls(Pool *pool, Cards *cards)
{
    App *app = pool_app(pool);
    const Tournament *entered = tournaments_entered(app->tournaments);
    const Tournament *own = tournaments_organised(app->tournaments);
    if (entered && tournament_calls_us(pool, entered))
        add_call(pool, cards, entered);
    /* A card moves the board under the pointer, so it waits until the organiser's game is over. */
    if (own && !games_is_playing(app->games))
        add_first_trouble(pool, cards, own);
}
