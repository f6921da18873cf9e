#include "ui/gtk/widgets/keys.h"

static const struct {
    guint key, twin;
    Stroke stroke;
} keys[] = {
    {GDK_KEY_a, GDK_KEY_A, {KEYS_LETTERS, -1, 0}},
    {GDK_KEY_d, GDK_KEY_D, {KEYS_LETTERS, 1, 0}},
    {GDK_KEY_w, GDK_KEY_W, {KEYS_LETTERS, 0, -1}},
    {GDK_KEY_s, GDK_KEY_S, {KEYS_LETTERS, 0, 1}},
    {GDK_KEY_space, GDK_KEY_KP_Space, {KEYS_LETTERS, 0, 0}},
    {GDK_KEY_Left, GDK_KEY_KP_Left, {KEYS_ARROWS, -1, 0}},
    {GDK_KEY_Right, GDK_KEY_KP_Right, {KEYS_ARROWS, 1, 0}},
    {GDK_KEY_Up, GDK_KEY_KP_Up, {KEYS_ARROWS, 0, -1}},
    {GDK_KEY_Down, GDK_KEY_KP_Down, {KEYS_ARROWS, 0, 1}},
    {GDK_KEY_Return, GDK_KEY_KP_Enter, {KEYS_ARROWS, 0, 0}},
};

/* In a layout of another script, the Latin letter that the same key has in a second layout. */
static guint latin_key(const GdkEventKey *event)
{
    g_autofree guint *values = NULL;
    int count = 0;
    if (gdk_keyval_to_unicode(event->keyval) > 0x7f)
        gdk_keymap_get_entries_for_keycode(
            gdk_keymap_get_for_display(gdk_window_get_display(event->window)),
            event->hardware_keycode, NULL, &values, &count);
    for (int i = 0; i < count; i++)
        if (values[i] >= GDK_KEY_a && values[i] <= GDK_KEY_z)
            return values[i];
    return event->keyval;
}

gboolean keys_read(const GdkEventKey *event, gboolean shared, Stroke *stroke)
{
    guint key = latin_key(event);
    if (event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK) ||
        (!shared && g_unichar_isalpha(gdk_keyval_to_unicode(key))))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (key == keys[i].key || key == keys[i].twin) {
            *stroke = keys[i].stroke;
            return TRUE;
        }
    }
    return FALSE;
}
