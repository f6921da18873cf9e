#include "src/view/library/games-page.h"

#include "src/app/app.h"
#include "src/app/library/library.h"
#include "src/view/lobby/challenge-cards.h"
#include "src/view/play/status.h"

#include <glib/gi18n.h>

static Button command_button(Pool *pool, const char *label, const char *command)
{
    return button_for(pool, label, BUTTON_PLAIN, (Request){command});
}

static void add_import(Pool *pool, Cards *cards, Cover cover)
{
    ImportStatus status = imports_status(library_imports(pool_app(pool)->library));
    Card card = {"import"};
    if (status.stage == IMPORT_READING || status.stage == IMPORT_ADDING) {
        card.title = _("Adding games to the library…");
        card.detail = status.stage == IMPORT_READING
                          ? _("Reading…")
                          : pool_printf(pool, _("%u of %u"), status.done, status.total);
        card.buttons[0] = command_button(pool, _("Stop"), "library stop-import");
    } else if (status.stage == IMPORT_UNDOING) {
        card = (Card){"import", "undoing", .title = _("Undoing the import…")};
    } else if (status.stage == IMPORT_ENDED && cover != COVER_GAME) {
        card = (Card){"import", "ended", .title = status.title, .detail = status.outcome};
        card.buttons[0] = command_button(pool, _("Dismiss"), "library dismiss-import");
        card.buttons[1] = command_button(pool, _("Undo Import"), "undo-import");
    }
    if (card.title)
        cards_add(pool, cards, &card);
}

static void add_deletion(Pool *pool, Cards *cards)
{
    guint games = library_undoable_games(pool_app(pool)->library);
    if (games == 0)
        return;
    Card card = {"undo"};
    card.title =
        pool_printf(pool, ngettext("%u game was deleted", "%u games were deleted", games), games);
    card.buttons[0] = command_button(pool, _("Dismiss"), "library dismiss-deletions");
    card.buttons[1] = button_for(pool, _("Undo"), BUTTON_ACCENT, (Request){"undelete"});
    cards_add(pool, cards, &card);
}

const GamesPageView *games_page_view(Pool *pool, Cover cover)
{
    GamesPageView *view = pool_zeros(pool, GamesPageView, 1);
    play_add_way_back(pool, &view->above);
    challenge_cards_add_open(pool, &view->above, 1);
    add_import(pool, &view->below, cover);
    if (cover == COVER_NONE)
        add_deletion(pool, &view->below);

    OpenerStatus file = opener_status(library_opener(pool_app(pool)->library));
    if (file.reading && !file.awaited && file.reading->games->len > 0)
        view->add = command_button(pool, _("Add to Library"), "library add");
    return view;
}

json_t *games_page_json(const GamesPageView *view)
{
    return json_pack("{so so so}", "above", cards_json(&view->above), "below",
                     cards_json(&view->below), "add", button_json(&view->add));
}

const char *games_page_exit(App *app)
{
    return play_status(app).active ? "play" : "lobby";
}
