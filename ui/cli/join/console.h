/* Lines in from stdin and out to stdout. On a terminal, Readline keeps what is being typed apart
 * from what arrives. There is one console at a time, since Readline has one state. */
#pragma once

#include <glib.h>

typedef struct {
    void (*line)(const char *line, gpointer data);
    gboolean (*may_end)(gpointer data); /* at Ctrl+D */
    void (*ended)(gpointer data);
    /* Walks the words that Tab completes; NULL past the last. The console frees each. */
    char *(*word)(gsize index, gpointer data);
} ConsoleHandlers;

typedef struct Console Console;

/* Without `edit`, even a terminal is read plainly. */
Console *console_new(gboolean edit, const ConsoleHandlers *handlers, gpointer data);
void console_free(Console *console);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Console, console_free)

/* Whether somebody types at a terminal, and can be asked a question. */
gboolean console_has_person(const Console *console);

/* Gives no more lines, not even those already read. */
void console_stop(Console *console);

/* Empties the history of typed lines, which the Up key would show to the next player. */
void console_forget(Console *console);

void console_print(Console *console, const char *text);
void console_complain(Console *console, const char *text); /* on stderr */
void console_ring(Console *console);
