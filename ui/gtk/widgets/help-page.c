#include "ui/gtk/widgets/help-page.h"

#include "ui/gtk/widgets/popover.h"

#include <glib/gi18n.h>

enum { WIDTH = 400, MOST_HEIGHT = 380 };

typedef GtkPopover HelpPopover;
typedef GtkPopoverClass HelpPopoverClass;
GType help_popover_get_type(void);
G_DEFINE_TYPE(HelpPopover, help_popover, GTK_TYPE_POPOVER)

static void add_text(GtkWidget *column, const char *text, const char *style, int space_above)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "wrap", TRUE, "max-width-chars",
                                   1, "xalign", 0.0, "margin-top", space_above, NULL);
    label_set(label, text);
    if (style)
        widget_set_class(label, style, TRUE);
    gtk_container_add(GTK_CONTAINER(column), GTK_WIDGET(label));
}

static void add_opening(GtkWidget *column, const Opening *opening)
{
    add_text(column, _(opening->title), "title", 8);
    add_text(column, _(opening->summary), NULL, 0);
}

static void add_openings(GtkWidget *column, const Terms *terms)
{
    const Opening *const *openings = terms->game->openings;
    if (!openings[1])
        return;
    add_text(column, _("Openings"), "heading", 16);
    add_opening(column, terms->opening);
    for (; *openings; openings++)
        if (*openings != terms->opening)
            add_opening(column, *openings);
}

static GtkWidget *column_new(void)
{
    return g_object_new(GTK_TYPE_BOX, "visible", TRUE, "orientation", GTK_ORIENTATION_VERTICAL,
                        NULL);
}

static void add_rules(GtkWidget *column, const Terms *terms)
{
    g_auto(GStrv) paragraphs = g_strsplit(_(terms->game->help), "\n\n", -1);
    for (char **paragraph = paragraphs; *paragraph; paragraph++)
        add_text(column, *paragraph, NULL, paragraph == paragraphs ? 0 : 8);
    if (terms->game->foul)
        add_text(column,
                 terms->claim_fouls
                     ? _("Forbidden points are not marked, and can be played. The other player "
                         "wins by claiming the foul before replying.")
                     : _("Forbidden points are marked with a barred ring, and cannot be played."),
                 NULL, 8);
    add_openings(column, terms);
}

static void add_words(GtkWidget *label, gpointer words)
{
    g_string_append_printf(words, "%s\n", gtk_label_get_text(GTK_LABEL(label)));
}

/* Labels take no focus, so the page carries their words for a screen reader. */
static GtkWidget *page_new(GtkWidget *column, const char *title)
{
    GtkWidget *page =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "visible", TRUE, "vexpand", TRUE,
                     "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL);
    gtk_container_add(GTK_CONTAINER(page), column);
    g_autoptr(GString) words = g_string_new(NULL);
    gtk_container_foreach(GTK_CONTAINER(column), add_words, words);
    widget_set_spoken_name(page, title);
    atk_object_set_description(gtk_widget_get_accessible(page), words->str);
    return page;
}

GtkWidget *help_page_new(const Terms *terms)
{
    GtkWidget *column = column_new();
    gtk_widget_set_margin_end(column, 8);
    add_rules(column, terms);
    g_autofree char *title = help_title(terms->game);
    return page_new(column, title);
}

static GtkWidget *headed_column_new(const char *title)
{
    GtkWidget *column = column_new();
    widget_set_class(column, "help-text", TRUE);
    add_text(column, title, "headline", 0);
    return column;
}

GtkWidget *help_page_new_rules(const Game *game)
{
    g_autofree char *title = help_title(game);
    GtkWidget *column = headed_column_new(title);
    Terms terms = terms_default(game);
    add_rules(column, &terms);
    return page_new(column, title);
}

GtkWidget *help_page_new_topic(const char *title, const char *const *paragraphs)
{
    GtkWidget *column = headed_column_new(title);
    for (const char *const *paragraph = paragraphs; *paragraph; paragraph++)
        add_text(column, _(*paragraph), NULL, paragraph == paragraphs ? 0 : 12);
    return page_new(column, title);
}

char *help_title(const Game *game)
{
    return g_strdup_printf(_("How to Play %s"), _(game->title));
}

static void help_popover_class_init(HelpPopoverClass *klass)
{
    popover_class_prepare(klass);
}

static void help_popover_init(HelpPopover *self)
{
    gtk_popover_set_position(self, GTK_POS_BOTTOM);
}

void help_popover_open(gpointer anchor, const Terms *terms)
{
    GtkWidget *column = column_new(), *page = help_page_new(terms);
    g_object_set(column, "margin", 14, "spacing", 10, NULL);
    gtk_widget_set_size_request(page, WIDTH,
                                terms->game->openings[1] ? MOST_HEIGHT : MOST_HEIGHT / 2);
    g_autofree char *title = help_title(terms->game);
    add_text(column, title, "heading", 0);
    gtk_container_add(GTK_CONTAINER(column), page);

    GtkContainer *popover = g_object_new(help_popover_get_type(), NULL);
    gtk_container_add(popover, column);
    popover_open(popover, anchor);
}
