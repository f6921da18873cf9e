/* A line from the terminal or the chat box: a slash command, or chat. */
#pragma once

#include "src/app/app.h"

/* `scope` and `key` name the conversation in which it was typed. Chat goes there, and a command's
 * answer is added to it as well as being sent as EVENT_REPLY. A blank line does nothing. */
gboolean command_input(App *app, Scope scope, const Key *key, const char *line, GError **error);

/* Walks the command names, without the slash; NULL past the last. */
const char *command_name_at(gsize index);
