/* The menus of the Tournament page. Their local requests are "tournament.rename" with a player and
 * their name, and "tournament.export" with a format. */
#pragma once

#include "src/view/card.h"

typedef struct {
    Button *items;
    guint count;
    const char *otherwise; /* what to say instead, if there are none; may be NULL */
} TournamentMenu;

TournamentMenu tournament_menu_past(Pool *pool);
TournamentMenu tournament_menu_bots(Pool *pool);
TournamentMenu tournament_menu_removals(Pool *pool, const Hash *id);
TournamentMenu tournament_menu_names(Pool *pool, const Hash *id);
TournamentMenu tournament_menu_rulings(Pool *pool, const Hash *id, guint game_number);
TournamentMenu tournament_menu_exports(Pool *pool);

json_t *tournament_menu_json(const TournamentMenu *menu);

/* A file to save. */
typedef struct {
    const char *title;            /* of the format */
    const char *name, *extension; /* for the file */
    const char *text;
} TournamentExport;

const TournamentExport *tournament_export(Pool *pool, const Hash *id, const char *format,
                                          GError **error);
