#include "ui/cli/join/who.h"

#include "src/common/text.h"
#include "src/profile/profiles.h"
#include "src/view/lobby/login.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <readline/readline.h>

/* Of LoginPlayer. */
static GPtrArray *list_free_people(Pool *pool)
{
    const LoginView *view = login_view(pool);
    GPtrArray *people = g_ptr_array_new();
    for (const LoginPlayer *one = view->players; one < view->players + view->count; one++)
        if (!one->bot && !one->in_use)
            g_ptr_array_add(people, (gpointer)one);
    return people;
}

static gboolean take_answer(AppOptions *options, const GPtrArray *people, const char *answer)
{
    guint64 number;
    g_autoptr(GError) error = NULL;
    if (!*answer) {
        app_options_choose(options, NULL, NULL);
    } else if (g_ascii_string_to_unsigned(answer, 10, 0, G_MAXUINT, &number, NULL)) {
        if (number < 1 || number > people->len)
            return FALSE;
        app_options_choose(options, ((const LoginPlayer *)people->pdata[number - 1])->id, NULL);
    } else {
        g_autofree char *name = text_to_name(answer, &error);
        if (name)
            app_options_choose(options, NULL, name);
        else
            puts(error->message);
    }
    return !error;
}

gboolean who_ask(AppOptions *options)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || !profiles_should_ask(options))
        return TRUE;
    g_autoptr(Pool) pool = pool_new(NULL, AUDIENCE_OWNER);
    g_autoptr(GPtrArray) people = list_free_people(pool);
    puts(_("Who is playing?"));
    for (guint i = 0; i < people->len; i++)
        printf("%3u  %s\n", i + 1, ((const LoginPlayer *)people->pdata[i])->name);
    profiles_share_room(options);
    for (;;) {
        puts(_("Type your number or your name, or just press Enter to play as a visitor."));
        char *line = readline("> ");
        if (!line)
            return FALSE;
        g_autofree char *answer = text_clean(line);
        free(line);
        if (take_answer(options, people, answer))
            return TRUE;
    }
}
