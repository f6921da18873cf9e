/* What the page of players shares with its actions. */
#pragma once

#include "ui/gtk/widgets/card-list.h"

#define PARLOUR_TYPE_WHO (who_get_type())
G_DECLARE_FINAL_TYPE(Who, who, PARLOUR, WHO, GtkBox)

struct _Who {
    GtkBox parent;
    GtkContainer *players;
    GtkEntry *name;
    GtkWidget *chats;
    CardList *conversations;
    GtkLabel *outcome;

    App *app; /* one of these two is NULL */
    AppOptions *options;
    char *listed; /* all that the rows say, to tell when they must be made again */
    char *saving; /* the profile for which a file is being chosen */
};

/* who.c */
gboolean who_is_playing(Who *self, const char *id);
void who_choose(Who *self, const char *id, const char *name); /* as app_options_choose */

/* Says how something went, and brings the page up to date. Either may be NULL. */
void who_tell(Who *self, const GError *error, const char *news);

/* who-actions.c: the "who" actions */
void who_install_actions(Who *self, GtkWidget *window);
