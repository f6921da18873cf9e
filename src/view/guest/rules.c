/* The sheet that says how to play each game. */
#include "src/view/guest/sections.h"
#include "src/view/preferences/help.h"

#include <glib/gi18n.h>

static json_t *rules_json(GuestCall *call)
{
    const Terms *terms = call->state;
    json_t *games = json_array();
    for (gsize i = 0; game_at(i); i++) {
        const Game *game = game_at(i);
        json_t *show =
            guest_button_json(call->pool, _(game->title), (Request){"rules", {game->name}});
        json_array_append_new(games,
                              json_pack("{so sb}", "show", show, "chosen", game == terms->game));
    }
    return json_pack("{ss so so}", "title", _("Rules"), "games", games, "help",
                     help_json(help_rules_view(call->pool, terms)));
}

static gboolean open_rules(GuestCall *call)
{
    const char *terms = *call->arguments[0] ? call->arguments[0] : game_at(0)->name;
    if (!terms_parse(terms, call->state, call->error))
        return FALSE;
    call->place->sheet = "rules";
    return TRUE;
}

static const GuestAction actions[] = {{"rules", open_rules}, {NULL}};

const GuestSection guest_rules_section = {"rules", .state_size = sizeof(Terms), .json = rules_json,
                                          .actions = actions};
