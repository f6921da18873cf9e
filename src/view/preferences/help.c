#include "src/view/preferences/help.h"

#include "src/view/preferences/help-topics.h"

#include <glib/gi18n.h>

static GArray *blocks_new(Pool *pool)
{
    return pool_take_full(pool, g_array_new(FALSE, FALSE, sizeof(HelpBlock)),
                          (GDestroyNotify)g_array_unref);
}

static void add(GArray *blocks, HelpStyle style, const char *text)
{
    HelpBlock block = {style, text};
    g_array_append_val(blocks, block);
}

static const HelpView *page_of(Pool *pool, const char *topic, const char *title, GArray *blocks)
{
    HelpView *view = pool_zeros(pool, HelpView, 1);
    *view = (HelpView){topic, title, &g_array_index(blocks, HelpBlock, 0), blocks->len};
    return view;
}

static void add_opening(GArray *blocks, const Opening *opening)
{
    add(blocks, HELP_SUBHEADING, _(opening->title));
    add(blocks, HELP_PARAGRAPH, _(opening->summary));
}

static void add_openings(GArray *blocks, const Terms *terms)
{
    const Opening *const *openings = terms->game->openings;
    if (!openings[1])
        return;
    add(blocks, HELP_HEADING, _("Openings"));
    add_opening(blocks, terms->opening);
    for (; *openings; openings++)
        if (*openings != terms->opening)
            add_opening(blocks, *openings);
}

char *help_title(const Game *game)
{
    return g_strdup_printf(_("How to Play %s"), _(game->title));
}

const HelpView *help_rules_view(Pool *pool, const Terms *terms)
{
    const Game *game = terms->game;
    GArray *blocks = blocks_new(pool);
    g_auto(GStrv) paragraphs = g_strsplit(_(game->help), "\n\n", -1);
    for (char **paragraph = paragraphs; *paragraph; paragraph++)
        add(blocks, HELP_PARAGRAPH, pool_text(pool, *paragraph));
    if (game->foul)
        add(blocks, HELP_PARAGRAPH,
            terms->claim_fouls
                ? _("Forbidden points are not marked, and can be played. The other player "
                    "wins by claiming the foul before replying.")
                : _("Forbidden points are marked with a barred ring, and cannot be played."));
    add_openings(blocks, terms);
    return page_of(pool, _(game->title), pool_take(pool, help_title(game)), blocks);
}

static const HelpView *topic_view(Pool *pool, const HelpTopic *topic)
{
    GArray *blocks = blocks_new(pool);
    for (const char *const *paragraph = topic->paragraphs; *paragraph; paragraph++)
        add(blocks, HELP_PARAGRAPH, _(*paragraph));
    return page_of(pool, _(topic->title), _(topic->title), blocks);
}

const HelpView *help_view_at(Pool *pool, gsize index)
{
    if (help_topic_at(index))
        return topic_view(pool, help_topic_at(index));
    gsize topics = 0;
    while (help_topic_at(topics))
        topics++;
    if (!game_at(index - topics))
        return NULL;
    Terms terms = terms_default(game_at(index - topics));
    return help_rules_view(pool, &terms);
}

json_t *help_json(const HelpView *view)
{
    static const char *const styles[] = {"paragraph", "heading", "subheading"};
    json_t *blocks = json_array();
    for (guint i = 0; i < view->block_count; i++)
        json_array_append_new(blocks, json_pack("{ss ss}", "style", styles[view->blocks[i].style],
                                                "text", view->blocks[i].text));
    return json_pack("{ss ss so}", "topic", view->topic, "title", view->title, "blocks", blocks);
}
