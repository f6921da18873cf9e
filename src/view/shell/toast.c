#include "src/view/shell/toast.h"

#include "src/app/app.h"
#include "src/app/games/games.h"

#include <glib/gi18n.h>

enum { MOST_STANDING = 3, TOAST_MS = 3000, TOAST_MS_PER_CHARACTER = 60 };

typedef struct {
    ToastKind kind;
    char *text;
} Problem;

struct Problems {
    GArray *standing; /* of Problem, oldest first */
};

Milliseconds toast_lifetime(const char *text)
{
    return TOAST_MS + TOAST_MS_PER_CHARACTER * g_utf8_strlen(text, -1);
}

static void problem_clear(gpointer problem)
{
    g_free(((Problem *)problem)->text);
}

Problems *problems_new(void)
{
    Problems *problems = g_new(Problems, 1);
    problems->standing = g_array_new(FALSE, FALSE, sizeof(Problem));
    g_array_set_clear_func(problems->standing, problem_clear);
    return problems;
}

void problems_free(Problems *problems)
{
    g_array_unref(problems->standing);
    g_free(problems);
}

void problems_dismiss(Problems *problems, const char *text)
{
    for (guint i = problems->standing->len; i-- > 0;)
        if (g_str_equal(g_array_index(problems->standing, Problem, i).text, text))
            g_array_remove_index(problems->standing, i);
}

void problems_add(Problems *problems, ToastKind kind, const char *text)
{
    problems_dismiss(problems, text);
    if (problems->standing->len == MOST_STANDING)
        g_array_remove_index(problems->standing, 0);
    Problem problem = {kind, g_strdup(text)};
    g_array_append_val(problems->standing, problem);
}

/* A card moves the board under the pointer, so warnings wait until the game is over. */
Cards problems_cards(Pool *pool, const Problems *problems)
{
    Cards cards = {0};
    for (guint i = 0; i < problems->standing->len; i++) {
        const Problem *problem = &g_array_index(problems->standing, Problem, i);
        gboolean failure = problem->kind == TOAST_FAILURE;
        if (!failure && games_is_playing(pool_app(pool)->games))
            continue;
        Card card = {failure ? "failure" : "caution", problem->text, .title = problem->text};
        card.buttons[0] =
            button_local(pool, _("Dismiss"), BUTTON_PLAIN, (Request){"dismiss", {problem->text}});
        cards_add(pool, &cards, &card);
    }
    return cards;
}
