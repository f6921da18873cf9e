#include "ui/gtk/shell/shortcuts.h"

#include <glib/gi18n.h>

/* Untranslated: GTK names the keys itself. */
static const Shortcut shortcuts[] = {
    {NC_("shortcut", "General")},
    {NC_("shortcut", "Lobby, Play or Games"), "<Alt>1...3"},
    {NULL, "<Alt>1", "win.page::lobby"},
    {NULL, "<Alt>2", "win.page::play"},
    {NULL, "<Alt>3", "win.page::games"},
    {NC_("shortcut", "Menu"), "F10", "win.menu"},
    {NC_("shortcut", "Preferences"), "<Control>comma", "win.preferences"},
    {NC_("shortcut", "Keyboard shortcuts"), "<Control>question", "win.shortcuts"},
    {NC_("shortcut", "Help, or the game’s rules"), "F1", "win.help"},
    {NC_("shortcut", "Type a command"), "slash"},
    {NC_("shortcut", "Quit"), "<Control>q", "win.quit"},

    {NC_("shortcut", "Playing")},
    {NC_("shortcut", "Move the cursor"), "Left+Up+Right+Down"},
    {NC_("shortcut", "Play at the cursor"), "Return space"},
    {NC_("shortcut", "Return to the board"), "Escape"},
    {NC_("shortcut", "Buttons above the board"), "<Shift>Tab"},

    {NC_("shortcut", "On This Computer")},
    {NC_("shortcut", "First player’s cursor"), "w+a+s+d"},
    {NC_("shortcut", "Undo"), "<Control>z", "play.undo"},
    {NC_("shortcut", "Restart"), "<Control>r", "play.restart"},
    {NC_("shortcut", "Hint"), "<Control>h", "play.hint"},
    {NC_("shortcut", "Show the winning line"), "<Control>l", "play.line"},

    {NC_("shortcut", "Tournament")},
    {NC_("shortcut", "Show the tournament"), "<Alt>4", "win.page::tournament"},
    {NC_("shortcut", "Show the wall"), "F11", "tournament.wall"},
    {NC_("shortcut", "Leave full screen"), "Escape F11"},

    {NC_("shortcut", "Files")},
    {NC_("shortcut", "Open a game"), "<Control>o", "win.open-file"},
    {NC_("shortcut", "Paste a game"), "<Control>v", "win.paste-game"},
    {NC_("shortcut", "Save the game"), "<Control>s", "win.save-game"},
    {NC_("shortcut", "Copy the game"), "<Control>c", "win.copy-game"},
    {NC_("shortcut", "Copy the position"), "<Control><Shift>c", "win.copy-position"},
    {NC_("shortcut", "Close"), "<Control>w", "win.close-file"},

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

const Shortcut *shortcut_at(gsize index)
{
    return index < G_N_ELEMENTS(shortcuts) ? &shortcuts[index] : NULL;
}

void shortcuts_install(GtkApplication *application)
{
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (!shortcuts[i].action)
            continue;
        g_auto(GStrv) keys = g_strsplit(shortcuts[i].keys, " ", -1);
        gtk_application_set_accels_for_action(application, shortcuts[i].action,
                                              (const char *const *)keys);
    }
}
