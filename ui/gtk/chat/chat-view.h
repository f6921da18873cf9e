/* One conversation. Each has its own entry, so a half-written line never goes to the wrong people.
 */
#pragma once

#include "src/view/chat/chat.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_CHAT_VIEW (chat_view_get_type())
G_DECLARE_FINAL_TYPE(ChatView, chat_view, PARLOUR, CHAT_VIEW, GtkBox)

/* `key` is NULL unless the scope is private. */
ChatView *chat_view_new(App *app, Scope scope, const Key *key);

const Key *chat_view_key(ChatView *self);
GtkEntry *chat_view_entry(ChatView *self);

/* The label for the notebook's tab. The view keeps it up to date. */
GtkWidget *chat_view_tab(ChatView *self);

/* Marks the lines read if the view is on show in a window that is in front. */
void chat_view_update(ChatView *self, const ConversationView *conversation);
