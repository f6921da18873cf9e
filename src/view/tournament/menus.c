#include "src/view/tournament/menus.h"

#include "src/app/app.h"
#include "src/app/tournaments/tournaments.h"
#include "src/common/error.h"
#include "src/view/tournament/questions.h"
#include "src/view/tournament/report.h"

#include <glib/gi18n.h>

static TournamentMenu menu_new(Pool *pool, guint most, const char *otherwise)
{
    return (TournamentMenu){pool_zeros(pool, Button, MAX(most, 1)), 0, otherwise};
}

static void add(TournamentMenu *menu, Button item)
{
    menu->items[menu->count++] = item;
}

TournamentMenu tournament_menu_past(Pool *pool)
{
    g_autoptr(GPtrArray) all = tournaments_past(pool_app(pool)->tournaments);
    TournamentMenu menu = menu_new(pool, all->len, _("You have not finished a tournament yet."));
    for (guint i = 0; i < all->len; i++) {
        const PastTournament *past = all->pdata[i];
        g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(past->date);
        g_autofree char *day = date ? g_date_time_format(date, "%x") : NULL;
        add(&menu, button_local(pool, pool_phrases(pool, day, past->title), BUTTON_PLAIN,
                                (Request){"tournament.open", {pool_id(pool, &past->id)}}));
    }
    return menu;
}

TournamentMenu tournament_menu_bots(Pool *pool)
{
    const Tournament *tournament = tournaments_organised(pool_app(pool)->tournaments);
    const GPtrArray *players = roster_players(pool_app(pool)->roster);
    TournamentMenu menu = menu_new(
        pool, players->len,
        /* Translators: the command is typed as it is. */
        _("There is no bot to add. To start one, run “parlour-cli join --bot 3” in a terminal."));
    for (guint i = 0; tournament && i < players->len; i++) {
        const Player *player = players->pdata[i];
        if (player->bot && !tournament_has_in(tournament, &player->key))
            add(&menu,
                button_for(pool, player->label, BUTTON_PLAIN,
                           (Request){"tournament invite", {pool_player(pool, &player->key)}}));
    }
    return menu;
}

/* `item_for` may give no button. */
static TournamentMenu menu_of_entrants(Pool *pool, const Hash *id,
                                       Button (*item_for)(Pool *pool, const Entrant *entrant))
{
    const Tournament *tournament = tournaments_find(pool_app(pool)->tournaments, id);
    guint count = tournament ? tournament->entrants->len : 0;
    TournamentMenu menu = menu_new(pool, count, _("Nobody has joined yet."));
    for (int player = 0; player < (int)count; player++) {
        Button item = item_for(pool, tournament_entrant(tournament, player));
        if (item.label)
            add(&menu, item);
    }
    return menu;
}

static Button removal_of(Pool *pool, const Entrant *entrant)
{
    Request step = {"tournament remove", {pool_player(pool, &entrant->key)}};
    return entrant->status == ENTRANT_IN ? question_button(pool, entrant->label, step)
                                         : (Button){0};
}

TournamentMenu tournament_menu_removals(Pool *pool, const Hash *id)
{
    return menu_of_entrants(pool, id, removal_of);
}

static Button renaming_of(Pool *pool, const Entrant *entrant)
{
    return button_local(
        pool, entrant->label, BUTTON_PLAIN,
        (Request){"tournament.rename", {pool_player(pool, &entrant->key), entrant->name}});
}

TournamentMenu tournament_menu_names(Pool *pool, const Hash *id)
{
    return menu_of_entrants(pool, id, renaming_of);
}

TournamentMenu tournament_menu_rulings(Pool *pool, const Hash *id, guint game_number)
{
    const Tournament *tournament = tournaments_find(pool_app(pool)->tournaments, id);
    if (!tournament || game_number >= tournament->games->len ||
        tournament_game(tournament, game_number)->basis == BASIS_BYE)
        return (TournamentMenu){0};
    const PairedGame *paired = tournament_game(tournament, game_number);
    const struct {
        const char *label;
        Winner winner;
    } results[] = {
        {pool_printf(pool, _("%s won"), paired_game_label(tournament, paired, COLOUR_BLACK)),
         WINNER_BLACK},
        {pool_printf(pool, _("%s won"), paired_game_label(tournament, paired, COLOUR_WHITE)),
         WINNER_WHITE},
        {_("Draw"), WINNER_DRAW},
        {_("Nobody scores"), WINNER_NONE},
    };
    TournamentMenu menu = menu_new(pool, G_N_ELEMENTS(results) + 1, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(results); i++)
        add(&menu,
            question_button(pool, results[i].label,
                            question_ruling(pool, tournament, game_number, results[i].winner)));
    Request undo = {"tournament rule",
                    {pool_id(pool, id), pool_printf(pool, "%u", game_number), "undo"}};
    if (paired->basis == BASIS_RULING)
        add(&menu, button_for(pool, _("Undo the Ruling"), BUTTON_PLAIN, undo));
    return menu;
}

TournamentMenu tournament_menu_exports(Pool *pool)
{
    guint count = 0;
    while (report_at(count))
        count++;
    TournamentMenu menu = menu_new(pool, count, NULL);
    for (guint i = 0; i < count; i++)
        add(&menu, button_local(pool, _(report_at(i)->title), BUTTON_PLAIN,
                                (Request){"tournament.export", {report_at(i)->name}}));
    return menu;
}

json_t *tournament_menu_json(const TournamentMenu *menu)
{
    json_t *items = json_array();
    for (guint i = 0; i < menu->count; i++)
        json_array_append_new(items, button_json(&menu->items[i]));
    return json_pack("{so ss?}", "items", items, "otherwise", menu->otherwise);
}

const TournamentExport *tournament_export(Pool *pool, const Hash *id, const char *format,
                                          GError **error)
{
    const Tournament *tournament = tournaments_find(pool_app(pool)->tournaments, id);
    const Report *report = report_find(format);
    if (!tournament || !report)
        return fail_null(error, _("That tournament is no longer available."));
    TournamentExport *file = pool_zeros(pool, TournamentExport, 1);
    *file = (TournamentExport){_(report->title), pool_text(pool, tournament->options.title),
                               report->name, pool_take(pool, report->write(tournament, error))};
    return file->text ? file : NULL;
}
