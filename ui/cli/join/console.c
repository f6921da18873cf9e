#include "ui/cli/join/console.h"

#include "src/common/limits.h"

#include <errno.h>
#include <glib-unix.h>
#include <stdio.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

struct Console {
    const ConsoleHandlers *handlers;
    gpointer data;
    guint watch;
    gboolean editing;
    gboolean in_handler; /* between an entered line and the next prompt */
    GString *line;
    gsize next_word;
};

/* Readline's callbacks take no argument of ours. */
static Console *editing_console; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

void console_stop(Console *console)
{
    g_clear_handle_id(&console->watch, g_source_remove);
    if (console->editing) {
        rl_clear_visible_line();
        rl_callback_handler_remove();
        fflush(rl_outstream);
    }
    console->editing = FALSE;
}

gboolean console_has_person(const Console *console)
{
    return console->editing;
}

static void end(Console *console)
{
    console_stop(console);
    console->handlers->ended(console->data);
}

static void deliver(Console *console)
{
    console->handlers->line(console->line->str, console->data);
    g_string_truncate(console->line, 0);
}

/* A line that is too long is cut just past the limit, which is enough for it to be refused. */
static void read_plainly(Console *console)
{
    char chunk[4096];
    ssize_t size = read(STDIN_FILENO, chunk, sizeof chunk);
    for (ssize_t i = 0; i < size && console->watch; i++) {
        if (chunk[i] == '\n')
            deliver(console);
        else if (chunk[i] && console->line->len <= MAX_INPUT_LINE)
            g_string_append_c(console->line, chunk[i]);
    }
    if (size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN)) {
        deliver(console);
        end(console);
    }
}

static gboolean on_readable(int descriptor, GIOCondition condition, gpointer data)
{
    Console *console = data;
    if (console->editing)
        rl_callback_read_char();
    else
        read_plainly(console);
    return G_SOURCE_CONTINUE;
}

static void on_edited_line(char *line)
{
    Console *console = editing_console;
    if (!line) {
        if (console->handlers->may_end(console->data))
            end(console);
        return;
    }
    if (*line)
        add_history(line);
    console->in_handler = TRUE;
    console->handlers->line(line, console->data);
    console->in_handler = FALSE;
    free(line);
}

static char *complete(const char *start, int again)
{
    Console *console = editing_console;
    if (!again)
        console->next_word = 0;
    for (;;) {
        g_autofree char *word = console->handlers->word(console->next_word++, console->data);
        if (!word)
            return NULL;
        if (g_ascii_strncasecmp(word + (*word == '"' && *start != '"'), start, strlen(start)) == 0)
            return strdup(word);
    }
}

Console *console_new(gboolean edit, const ConsoleHandlers *handlers, gpointer data)
{
    Console *console = g_new(Console, 1);
    *console = (Console){handlers, data, .line = g_string_new(NULL)};
    console->editing = edit && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (console->editing) {
        editing_console = console;
        rl_readline_name = "parlour";
        rl_catch_signals = 0;
        rl_completer_word_break_characters = " ";
        rl_completion_entry_function = complete;
        rl_callback_handler_install("> ", on_edited_line);
    }
    /* What has already come over the network goes first, so a command never acts on stale news. */
    console->watch = g_unix_fd_add_full(G_PRIORITY_DEFAULT + 1, STDIN_FILENO,
                                        G_IO_IN | G_IO_HUP | G_IO_ERR, on_readable, console, NULL);
    return console;
}

void console_free(Console *console)
{
    console_stop(console);
    g_string_free(console->line, TRUE);
    g_free(console);
}

void console_forget(Console *console)
{
    if (console->editing)
        clear_history();
}

static void write_line(Console *console, FILE *stream, const char *text)
{
    gboolean prompting = console->editing && !console->in_handler;
    if (prompting)
        rl_clear_visible_line();
    fflush(stdout);
    fprintf(stream, "%s\n", text);
    if (prompting)
        rl_forced_update_display();
    fflush(stdout);
}

void console_print(Console *console, const char *text)
{
    write_line(console, stdout, text);
}

void console_complain(Console *console, const char *text)
{
    write_line(console, stderr, text);
}

void console_ring(Console *console)
{
    if (console->editing)
        rl_ding();
}
