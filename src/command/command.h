/* Everything that a person can ask of the app is a row of one table. A typed line, a button and a
 * JSON message all become a Request, and reach the same row. */
#pragma once

#include <glib.h>

typedef struct _App App;

enum { MAX_ARGUMENTS = 4 };

/* An argument that is left out is NULL or empty. A player is a name, or "#" and their id. */
typedef struct {
    const char *name; /* "resign", "tournament join" */
    const char *arguments[MAX_ARGUMENTS];
} Request;

/* Who asks; and in a row, who may. */
typedef enum { AUDIENCE_OWNER, AUDIENCE_GUESTS } Audience;

/* Whether it could be done now, or else why not. It changes nothing, and arguments that the user
 * has yet to give may be left out. */
gboolean command_may(App *app, Audience asker, const Request *request, GError **error);

/* `reply`, which may be NULL, gets the command's answer, or NULL if it has none. */
gboolean command_run(App *app, Audience asker, const Request *request, char **reply,
                     GError **error);

/* Walks the table; NULL past the last row. */
const char *command_name_at(gsize index);

/* The same, for the rows of one word that /help lists: what Tab completes. */
const char *command_word_at(gsize index);
