#include "ui/gtk/study/facts.h"

#include "src/common/text.h"
#include "src/view/library/summary.h"
#include "ui/gtk/widgets/popover.h"

#include <glib/gi18n.h>

enum { MOST_ROWS = 100, MOST_BYTES = 4000, VALUE_CHARS = 32, TALLEST = 320 };

#define PARLOUR_TYPE_FACTS (facts_get_type())
G_DECLARE_FINAL_TYPE(Facts, facts, PARLOUR, FACTS, GtkPopover)

struct _Facts {
    GtkPopover parent;
    GtkGrid *grid;
    int rows;
};

G_DEFINE_FINAL_TYPE(Facts, facts, GTK_TYPE_POPOVER)

/* NULL for none. */
static char *clean_value(const char *value)
{
    g_autofree char *start = value ? g_strdelimit(g_strndup(value, MOST_BYTES), "\n\t", ' ') : NULL;
    g_autofree char *clean = start ? text_clean(start) : NULL;
    return clean && *clean ? g_steal_pointer(&clean) : NULL;
}

char *facts_in_brief(const SavedGame *game)
{
    g_autofree char *setting = summary_setting(game);
    g_autofree char *event = clean_value(game->facts.event);
    g_autofree char *round = clean_value(notes_find(game->facts.tags, TAG_ROUND));
    /* Translators: of a tournament. %s is mostly a number. */
    g_autofree char *in_round = round ? g_strdup_printf(_("Round %s"), round) : NULL;
    GString *text = g_string_new(setting);
    phrase_add(text, event);
    phrase_add(text, in_round);
    return g_string_free(text, FALSE);
}

char *facts_rate(const char *name, const SavedGame *game, Colour colour)
{
    g_autofree char *rating = clean_value(
        notes_find(game->facts.tags, colour == COLOUR_BLACK ? TAG_BLACK_RATING : TAG_WHITE_RATING));
    return rating ? g_strdup_printf("%s\n%s", name, rating) : g_strdup(name);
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

static void add_row(Facts *self, const char *title, const char *value)
{
    g_autofree char *clean = clean_value(value);
    if (!clean || self->rows == MOST_ROWS)
        return;
    GtkLabel *name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", VALUE_CHARS, NULL);
    GtkLabel *text = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "max-width-chars", VALUE_CHARS, NULL);
    gtk_label_set_width_chars(text, (int)MIN(g_utf8_strlen(clean, -1), VALUE_CHARS));
    label_set(name, title);
    label_set(text, clean);
    widget_set_class(name, "dim-label", TRUE);
    gtk_grid_attach(self->grid, GTK_WIDGET(name), 0, self->rows, 1, 1);
    gtk_grid_attach(self->grid, GTK_WIDGET(text), 1, self->rows++, 1, 1);
    g_autofree char *spoken = g_strdup_printf(_("%s: %s"), title, clean);
    widget_announce(gtk_popover_get_relative_to(GTK_POPOVER(self)), spoken);
}

static void facts_class_init(FactsClass *klass)
{
    popover_class_prepare(klass);
}

static void facts_init(Facts *self)
{
    self->grid =
        g_object_new(GTK_TYPE_GRID, "margin", 12, "row-spacing", 4, "column-spacing", 12, NULL);
}

void facts_open(gpointer anchor, const SavedGame *game)
{
    Facts *self =
        g_object_new(PARLOUR_TYPE_FACTS, "position", GTK_POS_BOTTOM, "relative-to", anchor, NULL);
    g_autofree char *setting = summary_setting(game);
    g_autofree char *result = summary_result(game, COLOUR_NONE);
    add_row(self, C_("kind of game", "Game"), setting);
    add_row(self, _("Black"), game->facts.names[COLOUR_BLACK]);
    add_row(self, _("White"), game->facts.names[COLOUR_WHITE]);
    add_row(self, C_("game fact", "Result"), result);
    add_row(self, C_("game fact", "Event"), game->facts.event);
    Notes tags = game->facts.tags;
    for (Note tag; notes_next(&tags, &tag);)
        add_row(self, tag_title(tag.name), tag.value);

    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-width", TRUE, "propagate-natural-height", TRUE,
                     "max-content-height", TALLEST, "can-focus", TRUE, NULL);
    widget_set_spoken_name(scroller, _("About This Game"));
    gtk_container_add(GTK_CONTAINER(scroller), GTK_WIDGET(self->grid));
    gtk_container_add(GTK_CONTAINER(self), scroller);
    gtk_widget_show_all(scroller);
    popover_open(self, anchor);
}
