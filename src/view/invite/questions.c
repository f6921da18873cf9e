#include "src/view/invite/questions.h"

#include "src/app/app.h"
#include "src/app/guests/guests.h"
#include "src/app/switching/switching.h"

#include <glib/gi18n.h>

Card rename_guest_question(Pool *pool, const char *who)
{
    const Guest *guest = guests_find(pool_app(pool)->guests, who, NULL);
    Card card = {"question"};
    if (!guest)
        return card;
    card.name = pool_text(pool, guest->player.name);
    card.title = pool_printf(pool, _("Rename %s"), guest->player.label);
    card.detail = _("Their games and chat stay with them.");
    card.buttons[0] =
        button_for(pool, _("Rename"), BUTTON_ACCENT, (Request){"guests rename", {who}});
    return card;
}

Card remove_guest_question(Pool *pool, const char *who)
{
    const Guest *guest = guests_find(pool_app(pool)->guests, who, NULL);
    Card card = {"question"};
    if (!guest)
        return card;
    card.title = pool_printf(pool, _("Remove %s?"), guest->player.label);
    card.detail = _("They resign any game, and their past games and chat are erased for good. To "
                    "keep them from joining again, make a new code too.");
    card.buttons[0] = button_for(pool, _("_Remove Guest"), BUTTON_DESTRUCTIVE,
                                 (Request){"guests remove", {who, "yes"}});
    return card;
}

static const char *after_count_of_busy(Pool *pool, const char *rest)
{
    guint busy = guests_count_busy(pool_app(pool)->guests);
    if (busy == 0)
        return rest;
    const char *first = pool_printf(pool,
                                    ngettext("%u guest is in a game or a tournament.",
                                             "%u guests are in a game or a tournament.", busy),
                                    busy);
    return pool_printf(pool, "%s\n%s", first, rest);
}

Card dismiss_guests_question(Pool *pool)
{
    Card card = {"question"};
    if (guests_inside(pool_app(pool)->guests)->len == 0)
        return card;
    card.title = _("Send all your guests home?");
    card.detail = after_count_of_busy(
        pool, _("The door closes. Their games are kept for when you invite them again."));
    card.buttons[0] =
        button_for(pool, _("_Send Home"), BUTTON_DESTRUCTIVE, (Request){"guests dismiss"});
    return card;
}

Card leave_guests_question(Pool *pool)
{
    App *app = pool_app(pool);
    guint count = guests_count_present(app->guests);
    Card card = {"question"};
    if (count == 0)
        return card;
    card.title = pool_printf(
        pool, ngettext("Quit with %u guest inside?", "Quit with %u guests inside?", count), count);
    card.detail = after_count_of_busy(
        pool,
        switching_is_visitor(app->switching)
            ? _("Your guests will be cut off. You are a visitor, so their games will be lost.")
            : _("Your guests will be cut off. They come back by themselves, to the same "
                "games, when you start Parlour again."));
    card.buttons[0] = button_local(pool, _("_Quit Anyway"), BUTTON_DESTRUCTIVE, (Request){"quit"});
    return card;
}
