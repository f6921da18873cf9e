#include "ui/gtk/widgets/actions.h"

#include "ui/gtk/widgets/toast.h"
#include "ui/gtk/widgets/widget.h"

#include <string.h>

#define COMMAND_GROUP "command"
#define BINDING "parlour-binding"

typedef struct {
    GtkWidget *window;
    App *app;
    const char *name;
} CommandAction;

typedef struct {
    char *action;
    GVariant *arguments;
    char *own_tooltip; /* what the button says while it is enabled */
    gboolean disabled;
    ButtonStyle style;
} Binding;

/* An action's name may have no spaces. */
static char *action_name_of(const char *prefix, const char *command)
{
    return g_strdelimit(g_strconcat(prefix, command, NULL), " ", '.');
}

static GVariant *arguments_of(const Request *request)
{
    const char *arguments[MAX_ARGUMENTS];
    for (int i = 0; i < MAX_ARGUMENTS; i++)
        arguments[i] = request->arguments[i] ? request->arguments[i] : "";
    return g_variant_new_strv(arguments, MAX_ARGUMENTS);
}

static void run_command(GAction *action, GVariant *arguments, const CommandAction *command)
{
    Request request = {command->name};
    for (gsize i = 0; i < MIN(g_variant_n_children(arguments), MAX_ARGUMENTS); i++)
        g_variant_get_child(arguments, i, "&s", &request.arguments[i]);
    g_autoptr(GError) error = NULL;
    command_run(command->app, AUDIENCE_OWNER, &request, NULL, &error);
    widget_report(command->window, error);
}

static void free_data(gpointer data, GClosure *closure)
{
    g_free(data);
}

void actions_add_commands(GtkWidget *window, App *app)
{
    GActionMap *group = actions_add_group(window, COMMAND_GROUP, NULL, 0, NULL);
    const char *row;
    for (gsize i = 0; (row = command_name_at(i)); i++) {
        g_autofree char *name = action_name_of("", row);
        g_autoptr(GSimpleAction) action = g_simple_action_new(name, G_VARIANT_TYPE_STRING_ARRAY);
        CommandAction command = {window, app, row};
        g_signal_connect_data(action, "activate", G_CALLBACK(run_command),
                              g_memdup2(&command, sizeof command), free_data, 0);
        g_action_map_add_action(group, G_ACTION(action));
    }
}

GActionMap *actions_add_group(gpointer widget, const char *prefix, const GActionEntry *entries,
                              gsize count, gpointer data)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, (int)count, data);
    gtk_widget_insert_action_group(widget, prefix, G_ACTION_GROUP(group));
    return G_ACTION_MAP(group);
}

typedef struct {
    const char *prefix;
    GActionGroup *group;
} Loan;

static void on_lender_shown(GtkWidget *widget, const Loan *loan)
{
    gtk_widget_insert_action_group(gtk_widget_get_toplevel(widget), loan->prefix, loan->group);
}

static void on_lender_hidden(GtkWidget *widget, const Loan *loan)
{
    GtkWidget *window = gtk_widget_get_toplevel(widget);
    if (gtk_widget_get_action_group(window, loan->prefix) == loan->group)
        gtk_widget_insert_action_group(window, loan->prefix, NULL);
}

static void loan_free(gpointer loan)
{
    g_object_unref(((Loan *)loan)->group);
    g_free(loan);
}

void actions_lend(gpointer widget, const char *prefix, GActionMap *group)
{
    Loan *loan = g_new(Loan, 1);
    *loan = (Loan){prefix, G_ACTION_GROUP(g_object_ref(group))};
    g_signal_connect(widget, "map", G_CALLBACK(on_lender_shown), loan);
    g_signal_connect(widget, "unmap", G_CALLBACK(on_lender_hidden), loan);
    g_object_set_data_full(widget, prefix, loan, loan_free);
}

GActionMap *actions_lend_new(gpointer widget, const char *prefix, const GActionEntry *entries,
                             gsize count)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, (int)count, widget);
    actions_lend(widget, prefix, G_ACTION_MAP(group));
    return G_ACTION_MAP(group);
}

void actions_enable(GActionMap *group, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(group, name)), enabled);
}

/* NULL once the widget has left its window. `action` gets the name within the group. */
static GActionGroup *find_group(GtkWidget *widget, const char *name, const char **action)
{
    *action = strchr(name, '.') + 1;
    g_autofree char *prefix = g_strndup(name, *action - name - 1);
    for (; widget; widget = widget_owner(widget)) {
        GActionGroup *group = gtk_widget_get_action_group(widget, prefix);
        if (group && g_action_group_has_action(group, *action))
            return group;
    }
    g_debug("no action %s is in reach", name);
    return NULL;
}

void widget_activate_action(gpointer widget, const char *name, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autoptr(GVariant) parameter =
        format ? g_variant_ref_sink(g_variant_new_va(format, NULL, &values)) : NULL;
    va_end(values);
    const char *action;
    GActionGroup *group = find_group(widget, name, &action);
    if (group)
        g_action_group_activate_action(group, action, parameter);
}

void widget_send(gpointer widget, const Request *request)
{
    g_autofree char *name = action_name_of(COMMAND_GROUP ".", request->name);
    widget_activate_action(widget, name, "@as", arguments_of(request));
}

static GVariant *parameter_from(GVariant *arguments, const GVariantType *type)
{
    if (!type)
        return NULL;
    if (g_variant_is_of_type(arguments, type))
        return g_variant_ref(arguments);
    g_autoptr(GVariant) first = g_variant_get_child_value(arguments, 0);
    if (g_variant_is_of_type(first, type))
        return g_steal_pointer(&first);
    return g_variant_parse(type, g_variant_get_string(first, NULL), NULL, NULL, NULL);
}

static void on_clicked(GtkWidget *button, const Binding *binding)
{
    /* The action may bind the button anew, or destroy it. */
    g_autofree char *name = g_strdup(binding->action);
    const char *action;
    GActionGroup *group = name ? find_group(button, name, &action) : NULL;
    if (!group)
        return;
    g_autoptr(GVariant) parameter =
        parameter_from(binding->arguments, g_action_group_get_action_parameter_type(group, action));
    g_action_group_activate_action(group, action, parameter);
}

static void binding_clear(Binding *binding)
{
    g_clear_pointer(&binding->action, g_free);
    g_clear_pointer(&binding->arguments, g_variant_unref);
}

static void binding_free(gpointer data)
{
    Binding *binding = data;
    binding_clear(binding);
    g_free(binding->own_tooltip);
    g_free(binding);
}

/* GtkActionable would tie the sensitivity to the whole action, but whether a command may be run
 * depends on its arguments. */
static Binding *binding_of(gpointer button)
{
    Binding *binding = g_object_get_data(button, BINDING);
    if (!binding) {
        binding = g_new0(Binding, 1);
        g_object_set_data_full(button, BINDING, binding, binding_free);
        g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), binding);
    }
    return binding;
}

static void set_request(Binding *binding, const Button *wanted)
{
    const char *name = wanted->request.name;
    binding_clear(binding);
    if (!name)
        return;
    binding->action = action_name_of(!wanted->local      ? COMMAND_GROUP "."
                                     : strchr(name, '.') ? ""
                                                         : "win.",
                                     name);
    binding->arguments = g_variant_ref_sink(arguments_of(&wanted->request));
}

static void set_label(GtkButton *button, const char *label)
{
    GtkWidget *child = gtk_bin_get_child(GTK_BIN(button));
    if (GTK_IS_MODEL_BUTTON(button))
        g_object_set(button, "text", label, NULL);
    else if (!child || gtk_button_get_label(button))
        button_set(button, label);
    else if (GTK_IS_LABEL(child))
        label_set(GTK_LABEL(child), label);
}

static void set_enabled(GtkWidget *button, Binding *binding, const Button *wanted)
{
    if (!binding->disabled) {
        g_free(binding->own_tooltip);
        binding->own_tooltip = gtk_widget_get_tooltip_text(button);
    }
    binding->disabled = !wanted->enabled;
    gtk_widget_set_sensitive(button, wanted->enabled);
    widget_set_tooltip(button, wanted->enabled ? binding->own_tooltip : wanted->why_not);
}

static void set_style(GtkWidget *button, Binding *binding, ButtonStyle style)
{
    static const char *const classes[] = {
        [BUTTON_ACCENT] = "accent", [BUTTON_DESTRUCTIVE] = "destructive-action"};
    if (style == binding->style)
        return;
    if (classes[binding->style])
        widget_set_class(button, classes[binding->style], FALSE);
    if (classes[style])
        widget_set_class(button, classes[style], TRUE);
    binding->style = style;
}

void button_bind(gpointer button, const Button *wanted)
{
    gtk_widget_set_visible(button, wanted->label != NULL);
    if (!wanted->label)
        return;
    Binding *binding = binding_of(button);
    set_request(binding, wanted);
    set_label(button, wanted->label);
    set_enabled(button, binding, wanted);
    set_style(button, binding, wanted->style);
}

void widget_press(gpointer widget, const Button *button)
{
    Binding binding = {0};
    set_request(&binding, button);
    if (button->enabled)
        on_clicked(widget, &binding);
    else if (button->why_not)
        toast_refuse(widget, button->why_not);
    binding_clear(&binding);
}

GtkWidget *button_new(const Button *wanted)
{
    GtkWidget *button = gtk_button_new();
    button_bind(button, wanted);
    return button;
}
