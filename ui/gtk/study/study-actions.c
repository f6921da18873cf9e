#include "ui/gtk/study/study-actions.h"

#include "src/view/study/actions.h"

#include <string.h>

typedef struct {
    GtkWidget *widget;
    StudyRequestFunc perform;
} Target;

static void on_activate(GAction *action, GVariant *parameter, const Target *target)
{
    Request request = {g_action_get_name(action)};
    gsize count = parameter ? g_variant_n_children(parameter) : 0;
    g_autofree const char **arguments = count ? g_variant_get_strv(parameter, NULL) : NULL;
    for (gsize i = 0; i < MIN(count, MAX_ARGUMENTS); i++)
        request.arguments[i] = arguments[i];
    target->perform(target->widget, &request);
}

static GSimpleAction *make_action(const StudyAction *action)
{
    if (g_str_equal(action->name, "numbers"))
        return g_simple_action_new_stateful(action->name, NULL, g_variant_new_boolean(FALSE));
    return g_simple_action_new(action->name,
                               action->takes_arguments ? G_VARIANT_TYPE_STRING_ARRAY : NULL);
}

GActionGroup *study_actions_install(GtkWidget *widget, StudyRequestFunc perform)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    Target *target = g_new(Target, 1);
    *target = (Target){widget, perform};
    g_object_set_data_full(G_OBJECT(group), "parlour-target", target, g_free);
    for (gsize i = 0; i < study_action_count(); i++) {
        g_autoptr(GSimpleAction) action = make_action(study_action_at(i));
        g_signal_connect(action, "activate", G_CALLBACK(on_activate), target);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    }
    gtk_widget_insert_action_group(widget, STUDY_GROUP, G_ACTION_GROUP(group));
    return G_ACTION_GROUP(group);
}

static GSimpleAction *find_action(GActionGroup *group, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(group), name));
}

void study_actions_update(GActionGroup *group, const StudyView *view)
{
    for (const Button *button = view->actions; button < view->actions + view->action_count;
         button++)
        g_simple_action_set_enabled(
            find_action(group, button->request.name + strlen(STUDY_GROUP ".")), button->enabled);
    if (view->board)
        g_simple_action_set_state(find_action(group, "numbers"),
                                  g_variant_new_boolean(view->steps.numbered));
}

static void send_texts(gpointer widget, const char *name, const char *first, const char *second)
{
    g_autofree char *action = g_strconcat(STUDY_GROUP ".", name, NULL);
    widget_activate_action(widget, action, "^as", (const char *[]){first, second, NULL});
}

void study_send_text(gpointer widget, const char *name, const char *text)
{
    send_texts(widget, name, text, NULL);
}

void study_send_number(gpointer widget, const char *name, int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    send_texts(widget, name, text, NULL);
}

void study_send_numbers(gpointer widget, const char *name, int first, int second)
{
    g_autofree char *one = g_strdup_printf("%d", first), *other = g_strdup_printf("%d", second);
    send_texts(widget, name, one, other);
}
