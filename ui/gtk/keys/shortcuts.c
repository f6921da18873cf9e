#include "ui/gtk/keys/shortcuts.h"

#include <glib/gi18n.h>
#include <string.h>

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
    {NULL, "Left", "board.arrow::left"},
    {NULL, "Up", "board.arrow::up"},
    {NULL, "Right", "board.arrow::right"},
    {NULL, "Down", "board.arrow::down"},
    {NC_("shortcut", "Play at the cursor"), "Return space"},
    {NULL, "Return", "board.enter"},
    {NULL, "space", "board.space"},
    {NC_("shortcut", "Return to the board"), "Escape", "play.back"},
    {NC_("shortcut", "Buttons above the board"), "<Shift>Tab"},

    {NC_("shortcut", "On This Computer")},
    {NC_("shortcut", "First player’s cursor"), "w+a+s+d"},
    {NULL, "w", "board.letter::up"},
    {NULL, "a", "board.letter::left"},
    {NULL, "s", "board.letter::down"},
    {NULL, "d", "board.letter::right"},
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

    {NC_("shortcut", "Replay")},
    {NC_("shortcut", "Previous or next move"), "Left Right"},
    {NULL, "Left comma", "replay.previous"},
    {NULL, "Right period", "replay.next"},
    {NC_("shortcut", "First or last position"), "Home End"},
    {NULL, "Home", "replay.first"},
    {NULL, "End", "replay.last"},
    {NULL, "Left Right Home End", "replay.stay-on-move"},
    {NULL, "Up Down Page_Up Page_Down", "replay.stay-in-game"},
    {NC_("shortcut", "Previous or next move, from the board"), "comma period"},
    {NC_("shortcut", "Try a move"), "Return"},
    {NULL, "Return space", "replay.aim"},
    {NC_("shortcut", "Autoplay"), "a", "replay.autoplay"},
    {NC_("shortcut", "Number the stones"), "n", "replay.numbers"},
    {NULL, "i", "replay.facts"},
    {NC_("shortcut", "Play on against the computer"), "p", "replay.play-on"},
    {NC_("shortcut", "Go back"), "Escape", "replay.to-moves"},
    {NULL, "Escape", "replay.back"},
    {NULL, "Escape", "replay.ask-again"},
    {NULL, "Escape", "replay.stop-puzzles"},
    {NULL, "Escape", "replay.keep-changed-draft"},
    {NULL, "Escape", "replay.drop-draft"},
    {NULL, "Escape", "replay.cancel-review"},

    {NC_("shortcut", "Variations")},
    {NC_("shortcut", "Next variation"), "v", "replay.next-variation"},
    {NULL, "<Shift>v", "replay.previous-variation"},
    {NULL, "k", "replay.keep"},
    {NC_("shortcut", "Promote the variation"), "u", "replay.promote"},
    {NC_("shortcut", "Delete from this move on"), "Delete", "replay.delete"},
    {NULL, "z <Control>z", "replay.undo"},
    {NC_("shortcut", "Write a comment"), "c", "replay.comment"},

    {NC_("shortcut", "Study")},
    {NC_("shortcut", "Review the game"), "r", "replay.review"},
    {NULL, "r", "replay.deepen"},
    {NC_("shortcut", "Next mistake"), "m", "replay.next-fault"},
    {NC_("shortcut", "Previous mistake"), "<Shift>m", "replay.previous-fault"},
    {NC_("shortcut", "Show the better move"), "b", "replay.better"},
    {NULL, "b", "replay.reveal"},
    {NULL, "y", "replay.refute"},
    {NC_("shortcut", "Try your mistakes again"), "t", "replay.puzzles"},
    {NULL, "t", "replay.skip"},
    {NULL, "t", "replay.next-puzzle"},
    {NC_("shortcut", "Find a winning line"), "w", "replay.find"},
    {NC_("shortcut", "Set up a position"), "e", "replay.edit"},
    {NULL, "e", "replay.keep-draft"},
    {NC_("shortcut", "Change the stone to place"), "s", "replay.next-stone"},

    {NC_("shortcut", "Library")},
    {NC_("shortcut", "Search"), "<Control>f", "library.search"},
    {NC_("shortcut", "Previous or next game"), "Up Down"},
    {NULL, "Up", "file.step(-1)"},
    {NULL, "Down", "file.step(1)"},
    {NULL, "Page_Up", "file.step(-10)"},
    {NULL, "Page_Down", "file.step(10)"},
    {NC_("shortcut", "Open the chosen game"), "Return"},
    {NC_("shortcut", "Tick the game"), "space", "list.tick"},
    {NC_("shortcut", "Tick all"), "<Control>a"},
    {NC_("shortcut", "Delete"), "Delete", "library.delete"},
    {NC_("shortcut", "Undo"), "<Control>z", "library.undelete"},
    {NC_("shortcut", "Go back"), "Escape", "games.back"},
};

const Shortcut *shortcut_at(gsize index)
{
    return index < G_N_ELEMENTS(shortcuts) ? &shortcuts[index] : NULL;
}

/* NULL unless the number pad has such a key too. */
static char *keypad_twin(const char *key)
{
    g_autofree char *twin =
        g_str_equal(key, "Return") ? g_strdup("KP_Enter") : g_strconcat("KP_", key, NULL);
    return g_ascii_isupper(*key) && gdk_keyval_from_name(twin) != GDK_KEY_VoidSymbol
               ? g_steal_pointer(&twin)
               : NULL;
}

static void install(GtkApplication *application, const Shortcut *shortcut)
{
    g_auto(GStrv) keys = g_strsplit(shortcut->keys, " ", -1);
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(g_free);
    for (char **key = keys; *key; key++) {
        char *twin = keypad_twin(*key);
        g_ptr_array_add(all, g_strdup(*key));
        if (twin)
            g_ptr_array_add(all, twin);
    }
    g_ptr_array_add(all, NULL);
    gtk_application_set_accels_for_action(application, shortcut->action,
                                          (const char *const *)all->pdata);
}

void shortcuts_install(GtkApplication *application)
{
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        if (shortcuts[i].action)
            install(application, &shortcuts[i]);
}

char *shortcut_label(const char *action)
{
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (g_strcmp0(shortcuts[i].action, action) != 0)
            continue;
        g_autofree char *first = g_strndup(shortcuts[i].keys, strcspn(shortcuts[i].keys, " "));
        guint key;
        GdkModifierType held;
        gtk_accelerator_parse(first, &key, &held);
        return gtk_accelerator_get_label(key, held);
    }
    return NULL;
}
