/* Renaming, removing, backing up and loading a player, and clearing a conversation. */
#include "src/app/chat/chat.h"
#include "src/app/switching/switching.h"
#include "src/profile/profiles.h"
#include "ui/gtk/library/chooser.h"
#include "ui/gtk/who/prompt.h"
#include "ui/gtk/who/who-private.h"

#include <glib/gi18n.h>

#define SUBJECT_KEY "parlour-subject"
#define FIELD_KEY "parlour-field"

typedef void (*Answered)(GObject *prompt, int response, Who *self);

/* The prompt keeps `subject` for its answer. */
static void show_prompt(Who *self, GtkDialog *prompt, Answered answered, gpointer subject,
                        GDestroyNotify free_subject)
{
    g_object_set_data_full(G_OBJECT(prompt), SUBJECT_KEY, subject, free_subject);
    g_signal_connect_object(prompt, "response", G_CALLBACK(answered), self, 0);
    gtk_widget_show(GTK_WIDGET(prompt));
}

static void on_rename(GObject *prompt, int response, Who *self)
{
    if (response != GTK_RESPONSE_ACCEPT)
        return;
    const char *id = g_object_get_data(prompt, SUBJECT_KEY);
    const char *name = gtk_entry_get_text(g_object_get_data(prompt, FIELD_KEY));
    g_autoptr(GError) error = NULL;
    if (who_is_playing(self, id))
        roster_set_name(self->app->roster, name, &error);
    else
        profiles_rename(id, name, &error);
    who_tell(self, error, NULL);
}

static void act_rename(GSimpleAction *action, GVariant *id, gpointer self)
{
    g_autoptr(ProfileInfo) info = profile_info_read(g_variant_get_string(id, NULL));
    g_autofree char *title = g_strdup_printf(_("Rename %s"), info->name);
    GtkDialog *prompt = prompt_new(self, title, _("Their games and chat stay with them."));
    GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "visible", TRUE, "text", info->name,
                                    "activates-default", TRUE, NULL);
    widget_set_spoken_name(field, _("New name"));
    gtk_container_add(
        GTK_CONTAINER(gtk_message_dialog_get_message_area(GTK_MESSAGE_DIALOG(prompt))), field);
    g_object_set_data(G_OBJECT(prompt), FIELD_KEY, field);
    gtk_dialog_add_button(prompt, _("Rename"), GTK_RESPONSE_ACCEPT);
    gtk_dialog_set_default_response(prompt, GTK_RESPONSE_ACCEPT);
    gtk_widget_grab_focus(field);
    show_prompt(self, prompt, on_rename, g_strdup(info->id), g_free);
}

static void on_remove(GObject *prompt, int response, Who *self)
{
    if (response != GTK_RESPONSE_ACCEPT)
        return;
    const char *id = g_object_get_data(prompt, SUBJECT_KEY);
    g_autoptr(GError) error = NULL;
    if (self->app)
        switching_remove_player(self->app->switching, id, &error);
    else
        profiles_remove(id, &error);
    who_tell(self, error, NULL);
}

static void act_remove(GSimpleAction *action, GVariant *id, gpointer self)
{
    g_autoptr(ProfileInfo) info = profile_info_read(g_variant_get_string(id, NULL));
    g_autofree char *title = g_strdup_printf(_("Remove %s?"), info->name);
    g_autofree char *warning = profile_removal_warning(info->id);
    GtkDialog *prompt = prompt_new(self, title, warning);
    prompt_add_destructive(prompt, _("_Remove Player"), GTK_RESPONSE_ACCEPT);
    show_prompt(self, prompt, on_remove, g_strdup(info->id), g_free);
}

static void on_clear(GObject *prompt, int response, Who *self)
{
    if (response != GTK_RESPONSE_ACCEPT)
        return;
    chat_clear_conversation(self->app->chat, g_object_get_data(prompt, SUBJECT_KEY));
    who_tell(self, NULL, NULL);
}

static void act_clear(GSimpleAction *action, GVariant *hex, gpointer data)
{
    Who *self = data;
    g_autoptr(GPtrArray) others = chat_correspondents(self->app->chat);
    for (guint i = 0; i < others->len; i++) {
        const Player *player = others->pdata[i];
        if (!g_str_equal(key_hex(&player->key).text, g_variant_get_string(hex, NULL)))
            continue;
        g_autofree char *title = g_strdup_printf(_("Clear your chat with %s?"), player->label);
        GtkDialog *prompt = prompt_new(
            self, title, _("It is erased from this computer for good. They keep their own copy."));
        prompt_add_destructive(prompt, _("C_lear Conversation"), GTK_RESPONSE_ACCEPT);
        show_prompt(self, prompt, on_clear, g_memdup2(&player->key, sizeof(Key)), g_free);
    }
}

static void on_place_chosen(gpointer owner, char **paths)
{
    Who *self = owner;
    g_autoptr(GError) error = NULL;
    if (who_is_playing(self, self->saving))
        switching_save_backup(self->app->switching, paths[0], &error);
    else
        profile_save_stored(self->saving, paths[0], &error);
    who_tell(self, error, profile_saved_advice());
}

static void act_save(GSimpleAction *action, GVariant *id, gpointer data)
{
    Who *self = data;
    g_free(self->saving);
    self->saving = g_variant_dup_string(id, NULL);
    g_autoptr(ProfileInfo) info = profile_info_read(self->saving);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *day = g_date_time_format(now, "%F");
    g_autofree char *stem = g_strjoin(" ", info->name, day, NULL);
    g_autofree char *name = chooser_file_name(stem, "parlour");
    chooser_ask_place(self, _("Save a Backup"), name, on_place_chosen);
}

/* Takes the backup. */
static void load(Who *self, ProfileBackup *backup)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(ProfileBackup) own = backup;
    if (self->app)
        switching_load_backup(self->app->switching, g_steal_pointer(&own), &error);
    else if (profile_backup_load(own, &error))
        who_choose(self, own->target, NULL);
    who_tell(self, error, NULL);
}

static void on_load(GObject *prompt, int response, Who *self)
{
    if (response == GTK_RESPONSE_ACCEPT)
        load(self, g_object_steal_data(prompt, SUBJECT_KEY));
}

static void on_backup_chosen(gpointer self, char **paths)
{
    g_autoptr(GError) error = NULL;
    ProfileBackup *backup = profile_backup_open(paths[0], NULL, &error);
    g_autofree char *warning = backup ? profile_backup_warning(backup) : NULL;
    who_tell(self, error, NULL);
    if (!warning) {
        if (backup)
            load(self, backup);
        return;
    }
    g_autofree char *title = g_strdup_printf(_("Load the backup of %s?"), backup->name);
    GtkDialog *prompt = prompt_new(self, title, warning);
    prompt_add_destructive(prompt, backup->replacing ? _("_Replace") : _("_Load"),
                           GTK_RESPONSE_ACCEPT);
    show_prompt(self, prompt, on_load, backup, (GDestroyNotify)profile_backup_free);
}

static void act_load(GSimpleAction *action, GVariant *unused, gpointer self)
{
    chooser_open(self, _("Load a Backup"), FALSE, on_backup_chosen);
}

void who_install_actions(Who *self, GtkWidget *window)
{
    static const GActionEntry actions[] = {
        {"rename", act_rename, "s"}, {"remove", act_remove, "s"}, {"clear", act_clear, "s"},
        {"save", act_save, "s"},     {"load", act_load, "s"},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), self);
    gtk_widget_insert_action_group(window, "who", G_ACTION_GROUP(group));
}
