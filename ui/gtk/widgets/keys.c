#include "ui/gtk/widgets/keys.h"

#include "ui/gtk/widgets/actions.h"

typedef struct {
    gpointer widget;
    StrokeFunc take;
    GSimpleActionGroup *group;
} Keys;

/* With no `direction`, the key plays. */
static void strike(const Keys *keys, KeySet set, GVariant *direction)
{
    const char *name = direction ? g_variant_get_string(direction, NULL) : "";
    keys->take(keys->widget, (Stroke){set, g_str_equal(name, "right") - g_str_equal(name, "left"),
                                      g_str_equal(name, "down") - g_str_equal(name, "up")});
}

static void act_arrows(GSimpleAction *action, GVariant *direction, gpointer keys)
{
    strike(keys, KEYS_ARROWS, direction);
}

static void act_letters(GSimpleAction *action, GVariant *direction, gpointer keys)
{
    strike(keys, KEYS_LETTERS, direction);
}

static const GActionEntry actions[] = {
    {"arrow", act_arrows, "s"},
    {"enter", act_arrows},
    {"letter", act_letters, "s"},
    {"space", act_letters},
};

static void keys_free(gpointer keys)
{
    g_object_unref(((Keys *)keys)->group);
    g_free(keys);
}

GActionGroup *keys_new(gpointer widget, StrokeFunc take)
{
    Keys *keys = g_new(Keys, 1);
    *keys = (Keys){widget, take, g_simple_action_group_new()};
    g_action_map_add_action_entries(G_ACTION_MAP(keys->group), actions, G_N_ELEMENTS(actions),
                                    keys);
    g_object_set_data_full(widget, "parlour-keys", keys, keys_free);
    return G_ACTION_GROUP(keys->group);
}

void keys_enable(GActionGroup *keys, gboolean enabled, gboolean shared)
{
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        actions_enable(G_ACTION_MAP(keys), actions[i].name,
                       enabled && (shared || !g_str_equal(actions[i].name, "letter")));
}
