/* The sheet about the guest: their settings, whom they block, and the way out. */
#include "src/app/app.h"
#include "src/app/games/games.h"
#include "src/view/guest/sections.h"
#include "src/view/lobby/players.h"
#include "src/view/preferences/preferences.h"

#include <glib/gi18n.h>

static json_t *switches_json(Pool *pool, const PreferencesView *view)
{
    const SwitchView *all[] = {&view->do_not_disturb, &view->sound, &view->dots};
    json_t *switches = json_array();
    for (gsize i = 0; i < G_N_ELEMENTS(all); i++) {
        Button flip = button_if_possible(pool, all[i]->title, BUTTON_PLAIN, all[i]->flip);
        if (flip.label && !all[i]->locked)
            json_array_append_new(switches, guest_switch_json(&flip, all[i]->on, all[i]->detail));
    }
    return switches;
}

/* The door does the leaving, so the page makes these buttons itself. */
static json_t *leaving_json(Pool *pool)
{
    const char *detail = _("Your name, games and messages will be erased. Games that others have "
                           "played with you stay with them.");
    if (games_is_playing(pool_app(pool)->games))
        detail = pool_printf(pool, "%s\n%s", _("You will resign your game."), detail);
    return json_pack("{ss ss ss ss ss}", "ask", _("Leave and forget me"), "title",
                     _("Leave for good?"), "detail", detail, "no", _("Cancel"), "yes",
                     C_("for good", "Yes, Leave"));
}

static json_t *profile_json(GuestCall *call)
{
    Pool *pool = call->pool;
    const OwnDetails *own = own_details(pool);
    const PreferencesView *view = preferences_view(pool);
    return json_pack("{ss ss so ss so ss ss so}", "title", own->name, "ratings", own->ratings,
                     "switches", switches_json(pool, view), "blocked_title", _("Blocked Players"),
                     "blocked", cards_json(&view->blocked), "fingerprint_title",
                     _("Your Fingerprint"), "fingerprint",
                     pool_take(pool, key_fingerprint(&own->key)), "leaving", leaving_json(pool));
}

static gboolean open_profile(GuestCall *call)
{
    call->place->sheet = "profile";
    return TRUE;
}

static const GuestAction actions[] = {{"profile", open_profile}, {NULL}};

const GuestSection guest_profile_section = {"profile", .json = profile_json, .actions = actions};
