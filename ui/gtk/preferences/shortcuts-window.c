#include "ui/gtk/preferences/shortcuts-window.h"

#include <glib/gi18n.h>

/* So that two columns fit the smallest window. */
enum { LINES_PER_COLUMN = 9, TITLE_CHARS = 17, WIDTH = 620, HEIGHT = 380 };

/* A row with no keys starts a group. */
typedef struct {
    const char *title, *keys;
} Row;

/* Untranslated: GTK names the keys itself. */
static const Row rows[] = {
    {NC_("shortcut", "General")},
    {NC_("shortcut", "Lobby, Play or Games"), "<Alt>1...3"},
    {NC_("shortcut", "Menu"), "F10"},
    {NC_("shortcut", "Preferences"), "<Control>comma"},
    {NC_("shortcut", "Keyboard shortcuts"), "<Control>question"},
    {NC_("shortcut", "Help, or the game’s rules"), "F1"},
    {NC_("shortcut", "Type a command"), "slash"},
    {NC_("shortcut", "Quit"), "<Control>q"},

    {NC_("shortcut", "Playing")},
    {NC_("shortcut", "Move the cursor"), "Left+Up+Right+Down"},
    {NC_("shortcut", "Play at the cursor"), "Return space"},
    {NC_("shortcut", "Return to the board"), "Escape"},
    {NC_("shortcut", "Buttons above the board"), "<Shift>Tab"},

    {NC_("shortcut", "On This Computer")},
    {NC_("shortcut", "First player’s cursor"), "w+a+s+d"},
    {NC_("shortcut", "Undo"), "<Control>z"},
    {NC_("shortcut", "Restart"), "<Control>r"},
    {NC_("shortcut", "Hint"), "<Control>h"},
    {NC_("shortcut", "Show the winning line"), "<Control>l"},

    {NC_("shortcut", "Tournament")},
    {NC_("shortcut", "Show the tournament"), "<Alt>4"},
    {NC_("shortcut", "Show the wall"), "F11"},
    {NC_("shortcut", "Leave full screen"), "Escape F11"},

    {NC_("shortcut", "Files")},
    {NC_("shortcut", "Open a game"), "<Control>o"},
    {NC_("shortcut", "Paste a game"), "<Control>v"},
    {NC_("shortcut", "Save the game"), "<Control>s"},
    {NC_("shortcut", "Copy the game"), "<Control>c"},
    {NC_("shortcut", "Copy the position"), "<Control><Shift>c"},
    {NC_("shortcut", "Close"), "<Control>w"},

    {NC_("shortcut", "Library")},
    {NC_("shortcut", "Search"), "<Control>f"},
    {NC_("shortcut", "Previous or next game"), "Up Down"},
    {NC_("shortcut", "Open the chosen game"), "Return"},
    {NC_("shortcut", "Tick the game"), "space"},
    {NC_("shortcut", "Tick all"), "<Control>a"},
    {NC_("shortcut", "Delete"), "Delete"},
    {NC_("shortcut", "Undo"), "<Control>z"},
    {NC_("shortcut", "Go back"), "Escape"},

    {NC_("shortcut", "Replay")},
    {NC_("shortcut", "Previous or next move"), "Left Right"},
    {NC_("shortcut", "First or last position"), "Home End"},
    {NC_("shortcut", "Previous or next move, from the board"), "comma period"},
    {NC_("shortcut", "Try a move"), "Return"},
    {NC_("shortcut", "Autoplay"), "a"},
    {NC_("shortcut", "Number the stones"), "n"},
    {NC_("shortcut", "Play on against the computer"), "p"},
    {NC_("shortcut", "Go back"), "Escape"},

    {NC_("shortcut", "Variations")},
    {NC_("shortcut", "Next variation"), "v"},
    {NC_("shortcut", "Promote the variation"), "u"},
    {NC_("shortcut", "Delete from this move on"), "Delete"},
    {NC_("shortcut", "Write a comment"), "c"},

    {NC_("shortcut", "Study")},
    {NC_("shortcut", "Review the game"), "r"},
    {NC_("shortcut", "Next mistake"), "m"},
    {NC_("shortcut", "Previous mistake"), "<Shift>m"},
    {NC_("shortcut", "Show the better move"), "b"},
    {NC_("shortcut", "Try your mistakes again"), "t"},
    {NC_("shortcut", "Find a winning line"), "w"},
    {NC_("shortcut", "Set up a position"), "e"},
    {NC_("shortcut", "Change the stone to place"), "s"},
};

/* GTK keeps a title on one line, however wide that makes the window. */
static void wrap_titles(GtkWidget *widget, gpointer unused)
{
    if (GTK_IS_LABEL(widget))
        g_object_set(widget, "wrap", TRUE, "max-width-chars", TITLE_CHARS, NULL);
    else if (GTK_IS_CONTAINER(widget) && !GTK_IS_SHORTCUT_LABEL(widget))
        gtk_container_forall(GTK_CONTAINER(widget), wrap_titles, NULL);
}

static GtkWidget *shortcut_new(const char *title, const char *keys)
{
    GtkWidget *shortcut = g_object_new(GTK_TYPE_SHORTCUTS_SHORTCUT, "visible", TRUE, "title", title,
                                       "accelerator", keys, NULL);
    wrap_titles(shortcut, NULL);
    return shortcut;
}

/* Takes the rows from `*index` up to the next group. */
static GtkWidget *group_new(gsize *index)
{
    GtkContainer *group =
        g_object_new(GTK_TYPE_SHORTCUTS_GROUP, "visible", TRUE, "spacing", 6, "title",
                     g_dpgettext2(NULL, "shortcut", rows[*index].title), NULL);
    while (++*index < G_N_ELEMENTS(rows) && rows[*index].keys)
        gtk_container_add(group, shortcut_new(g_dpgettext2(NULL, "shortcut", rows[*index].title),
                                              rows[*index].keys));
    return GTK_WIDGET(group);
}

/* GTK leaves that button without a name. */
static void name_search(GtkWidget *widget, gpointer unused)
{
    if (GTK_IS_TOGGLE_BUTTON(widget))
        widget_set_spoken_name(widget, C_("shortcut", "Search"));
}

GtkWidget *shortcuts_window_new(GtkWindow *parent)
{
    GtkContainer *section =
        g_object_new(GTK_TYPE_SHORTCUTS_SECTION, "visible", TRUE, "section-name", "all",
                     "max-height", LINES_PER_COLUMN, "border-width", 16, NULL);
    for (gsize index = 0; index < G_N_ELEMENTS(rows);)
        gtk_container_add(section, group_new(&index));
    /* GTK centres the window before it has laid out the groups. */
    gtk_widget_set_size_request(GTK_WIDGET(section), WIDTH, HEIGHT);
    GtkContainer *window = g_object_new(GTK_TYPE_SHORTCUTS_WINDOW, NULL);
    gtk_container_add(window, GTK_WIDGET(section));
    gtk_window_set_title(GTK_WINDOW(window), _("Keyboard Shortcuts"));
    gtk_container_foreach(GTK_CONTAINER(gtk_window_get_titlebar(GTK_WINDOW(window))), name_search,
                          NULL);
    g_signal_connect(window, "delete-event", G_CALLBACK(gtk_widget_hide_on_delete), NULL);
    g_signal_connect_swapped(parent, "destroy", G_CALLBACK(gtk_widget_hide), window);
    return GTK_WIDGET(window);
}
