#include "ui/gtk/widgets/help-page.h"

#include "ui/gtk/widgets/popover.h"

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

static GtkWidget *column_new(void)
{
    return g_object_new(GTK_TYPE_BOX, "visible", TRUE, "orientation", GTK_ORIENTATION_VERTICAL,
                        NULL);
}

static void add_blocks(GtkWidget *column, const HelpView *view, int spacing)
{
    static const char *const classes[] = {[HELP_HEADING] = "heading", [HELP_SUBHEADING] = "title"};
    for (guint i = 0; i < view->block_count; i++) {
        const HelpBlock *block = &view->blocks[i];
        gboolean follows_title = i == 0 || view->blocks[i - 1].style == HELP_SUBHEADING;
        add_text(column, block->text, classes[block->style],
                 follows_title                  ? 0
                 : block->style == HELP_HEADING ? 2 * spacing
                                                : spacing);
    }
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
    g_autoptr(Pool) pool = pool_new(NULL, AUDIENCE_OWNER);
    const HelpView *view = help_rules_view(pool, terms);
    add_blocks(column, view, 8);
    return page_new(column, view->title);
}

GtkWidget *help_page_new_headed(const HelpView *view)
{
    GtkWidget *column = column_new();
    widget_set_class(column, "help-text", TRUE);
    add_text(column, view->title, "headline", 0);
    add_blocks(column, view, 10);
    return page_new(column, view->title);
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
