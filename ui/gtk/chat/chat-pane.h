/* The conversations, one to a tab. */
#pragma once

#include "src/common/event.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_CHAT_PANE (chat_pane_get_type())
G_DECLARE_FINAL_TYPE(ChatPane, chat_pane, PARLOUR, CHAT_PANE, GtkNotebook)

ChatPane *chat_pane_new(App *app);

/* For when the window comes to the front, which makes lines read. */
void chat_pane_refresh(ChatPane *self);

/* Turns to a conversation. `key` matters only for SCOPE_PRIVATE. */
void chat_pane_show(ChatPane *self, Scope scope, const Key *key);

/* Gives the keyboard to the conversation on show, and returns its entry. */
GtkWidget *chat_pane_focus(ChatPane *self);
