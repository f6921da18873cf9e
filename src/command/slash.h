/* A line from the terminal or the chat box: a slash command, or chat. */
#pragma once

#include "src/command/command.h"
#include "src/common/event.h"

/* `scope` and `key` name the conversation in which the owner typed it. Chat goes there, and a
 * command's answer is added to it as well as being sent as EVENT_REPLY. A blank line does nothing.
 */
gboolean slash_input(App *app, Scope scope, const Key *key, const char *line, GError **error);

/* The line that would make this request, as in "/tournament join Cup". */
char *slash_text(const Request *request);
