#include "src/view/study/facts.h"

#include "src/common/text.h"
#include "src/view/library/summary.h"

#include <glib/gi18n.h>

enum { MOST_BYTES = 4000 };

/* NULL for none. */
static char *clean_value(const char *value)
{
    g_autofree char *start = value ? g_strdelimit(g_strndup(value, MOST_BYTES), "\n\t", ' ') : NULL;
    g_autofree char *clean = start ? text_clean(start) : NULL;
    return clean && *clean ? g_steal_pointer(&clean) : NULL;
}

const char *facts_in_brief(Pool *pool, const SavedGame *game)
{
    g_autofree char *setting = summary_setting(game);
    g_autofree char *event = clean_value(game->facts.event);
    g_autofree char *round = clean_value(notes_find(game->facts.tags, TAG_ROUND));
    /* Translators: of a tournament. %s is mostly a number. */
    g_autofree char *in_round = round ? g_strdup_printf(_("Round %s"), round) : NULL;
    return pool_phrases(pool, setting, event, in_round);
}

const char *facts_rate(Pool *pool, const char *name, const SavedGame *game, Colour colour)
{
    g_autofree char *rating = clean_value(
        notes_find(game->facts.tags, colour == COLOUR_BLACK ? TAG_BLACK_RATING : TAG_WHITE_RATING));
    return rating ? pool_printf(pool, "%s\n%s", name, rating) : pool_text(pool, name);
}

/* A tag that has no title here goes by its own name. */
static const char *tag_title(const char *name)
{
    static const struct {
        const char *name, *title;
    } titles[] = {
        {TAG_ROUND, NC_("game fact", "Round")},
        {TAG_SITE, NC_("game fact", "Place")},
        {TAG_BLACK_RATING, NC_("game fact", "Black’s rating")},
        {TAG_WHITE_RATING, NC_("game fact", "White’s rating")},
        {TAG_TIME_CONTROL, NC_("game fact", "Seconds each")},
        {TAG_RULES, NC_("game fact", "Rules")},
        {TAG_SCORE, NC_("game fact", "Score")},
        {"GN", NC_("game fact", "Title")},
        {"GC", NC_("game fact", "Remarks")},
        {"ON", NC_("game fact", "Opening")},
        {"OT", NC_("game fact", "Overtime")},
        {"BT", NC_("game fact", "Black’s team")},
        {"WT", NC_("game fact", "White’s team")},
        {"AN", NC_("game fact", "Notes by")},
        {"SO", NC_("game fact", "Source")},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++)
        if (g_str_equal(name, titles[i].name))
            return g_dpgettext2(NULL, "game fact", titles[i].title);
    return name;
}

static void add_row(Pool *pool, FactsView *view, const char *title, const char *value)
{
    const char *clean = view->count < MAX_FACTS ? pool_take(pool, clean_value(value)) : NULL;
    if (!clean)
        return;
    view->rows[view->count].title = pool_text(pool, title);
    view->rows[view->count++].value = clean;
}

const FactsView *facts_view(Pool *pool, const SavedGame *game)
{
    FactsView *view = pool_zeros(pool, FactsView, 1);
    g_autofree char *setting = summary_setting(game);
    g_autofree char *result = summary_result(game, COLOUR_NONE);
    add_row(pool, view, C_("kind of game", "Game"), setting);
    add_row(pool, view, _("Black"), game->facts.names[COLOUR_BLACK]);
    add_row(pool, view, _("White"), game->facts.names[COLOUR_WHITE]);
    add_row(pool, view, C_("game fact", "Result"), result);
    add_row(pool, view, C_("game fact", "Event"), game->facts.event);
    Notes tags = game->facts.tags;
    for (Note tag; notes_next(&tags, &tag);)
        add_row(pool, view, tag_title(tag.name), tag.value);
    return view;
}

json_t *facts_json(const FactsView *view)
{
    json_t *rows = json_array();
    for (guint i = 0; i < view->count; i++)
        json_array_append_new(
            rows, json_pack("{ss ss}", "title", view->rows[i].title, "value", view->rows[i].value));
    return rows;
}
