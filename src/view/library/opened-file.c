#include "src/view/library/opened-file.h"

#include "engine/formats/charset.h"
#include "src/app/app.h"
#include "src/app/library/library.h"
#include "src/command/request-json.h"
#include "src/common/encodings.h"
#include "src/common/terms.h"
#include "src/common/text.h"
#include "src/view/library/game-row.h"

#include <glib/gi18n.h>

enum { MOST_SENTENCES_SHOWN = 10, PREVIEW_CHARACTERS = 28 };

typedef struct {
    const Game *game;
    int size;
} Guess;

static void add_choice(ReadingChoices *choices, ReadingChoice choice, gboolean chosen)
{
    if (chosen)
        choices->chosen = choices->count;
    choices->at = g_renew(ReadingChoice, choices->at, choices->count + 1);
    choices->at[choices->count++] = choice;
}

static gboolean is_usual_size(const Game *game, int size)
{
    for (const int *usual = game->usual_sizes; *usual; usual++)
        if (*usual == size)
            return TRUE;
    return size == game->size;
}

static char *describe_guess(Guess guess)
{
    if (!guess.game)
        return g_strdup(_("Best Guess"));
    Terms terms = terms_default(guess.game);
    terms.size = guess.size;
    return terms_describe(&terms);
}

/* What the user chose, else what every game turned out to be, else nothing. */
static Guess guess_in_force(const Reading *reading)
{
    if (reading->source.game || !reading->games->len)
        return (Guess){reading->source.game, reading->source.size};
    const SavedGame *first = reading->games->pdata[0];
    for (guint i = 1; i < reading->games->len; i++) {
        const SavedGame *game = reading->games->pdata[i];
        if (game->game != first->game || game->size != first->size)
            return (Guess){0};
    }
    return (Guess){first->game, first->size};
}

static void add_guess(Pool *pool, ReadingChoices *choices, Guess guess, gboolean chosen)
{
    ReadingChoice choice = {pool_take(pool, describe_guess(guess)), {"library read-as"}};
    if (guess.game) {
        choice.request.arguments[0] = guess.game->name;
        choice.request.arguments[1] = pool_printf(pool, "%d", guess.size);
    }
    add_choice(choices, choice, chosen);
}

static ReadingChoices list_rules(Pool *pool, const Reading *reading)
{
    ReadingChoices choices = {0};
    Guess shown = guess_in_force(reading);
    add_guess(pool, &choices, (Guess){0}, !shown.game);
    for (gsize i = 0; game_at(i); i++) {
        const Game *game = game_at(i);
        for (int size = game->min_size; size <= game->max_size; size++) {
            gboolean chosen = game == shown.game && size == shown.size;
            if (chosen || is_usual_size(game, size))
                add_guess(pool, &choices, (Guess){game, size}, chosen);
        }
    }
    pool_take(pool, choices.at);
    return choices;
}

/* Only the pieces between a format's brackets that are not plain ASCII tell anything. */
static char *telling_parts(const char *text)
{
    g_auto(GStrv) parts = g_strsplit_set(text, "[]{}()<>\";\r\n", -1);
    g_autoptr(GString) kept = g_string_new(NULL);
    for (char **part = parts; *part; part++)
        if (!g_str_is_ascii(*part))
            g_string_append_printf(kept, "%s%s", kept->len ? ", " : "", *part);
    return text_clean(kept->str);
}

static char *preview(GBytes *sample, const char *name)
{
    gsize size;
    const char *bytes = g_bytes_get_data(sample, &size);
    Decoded decoded;
    if (!charset_decode((Span){bytes, bytes + size}, name, &decoded))
        return g_strdup("");
    g_autofree char *text = g_strndup(decoded.text.at, span_length(decoded.text));
    g_autofree char *clean = telling_parts(text);
    g_free(decoded.converted);
    return g_utf8_substring(clean, 0, MIN(g_utf8_strlen(clean, -1), PREVIEW_CHARACTERS));
}

/* The preview comes last, so that it is what a narrow window cuts short. */
static ReadingChoice charset_choice(Pool *pool, GBytes *sample, const char *name, const char *title)
{
    g_autofree char *text = preview(sample, name);
    return (ReadingChoice){title ? pool_printf(pool, "%s (%s) · %s", title, name, text)
                                 : pool_printf(pool, "%s · %s", name, text),
                           {"library read-in", {name}}};
}

static ReadingChoices list_charsets(Pool *pool, GBytes *sample, const char *chosen)
{
    ReadingChoices choices = {0};
    gboolean listed = !chosen;
    if (!chosen)
        add_choice(&choices, (ReadingChoice){_("Choose the one that reads correctly")}, TRUE);
    g_autoptr(GPtrArray) encodings = encodings_by_likelihood(g_get_language_names());
    for (guint i = 0; i < encodings->len; i++) {
        const Encoding *encoding = encodings->pdata[i];
        if (!charset_is_known(encoding->name))
            continue;
        gboolean same = g_strcmp0(encoding->name, chosen) == 0;
        add_choice(&choices, charset_choice(pool, sample, encoding->name, _(encoding->title)),
                   same);
        listed |= same;
    }
    if (!listed)
        add_choice(&choices, charset_choice(pool, sample, chosen, NULL), TRUE);
    pool_take(pool, choices.at);
    return choices;
}

/* Gives how many of `count` it left out. */
static guint add_lines(GString *text, const GPtrArray *sentences, guint count)
{
    guint shown = MIN(sentences->len, MOST_SENTENCES_SHOWN);
    for (guint i = 0; i < shown; i++)
        g_string_append_printf(text, "%s\n", (char *)sentences->pdata[i]);
    return count - shown;
}

static const char *describe_problems(Pool *pool, const Reading *reading)
{
    g_autoptr(GString) text = g_string_new(NULL);
    guint more = add_lines(text, reading->warnings, reading->warnings->len);
    if (more) {
        g_string_append_printf(
            text, ngettext("There is %u more warning.", "There are %u more warnings.", more), more);
        g_string_append_c(text, '\n');
    }
    more = add_lines(text, reading->problems, reading->problem_count);
    if (more)
        g_string_append_printf(
            text, ngettext("%u more game was left out.", "%u more games were left out.", more),
            more);
    return text->len ? pool_text(pool, g_strchomp(text->str)) : NULL;
}

static const char *describe_count(Pool *pool, guint games, guint problems)
{
    const char *read = pool_printf(pool, ngettext("%u game", "%u games", games), games);
    const char *unread =
        pool_printf(pool, ngettext("%u left out", "%u left out", problems), problems);
    return pool_phrases(pool, read, problems ? unread : NULL);
}

static OpenerStatus status_of(const Pool *pool)
{
    return opener_status(library_opener(pool_app(pool)->library));
}

OpenedFileStatus opened_file_status(Pool *pool)
{
    OpenerStatus status = status_of(pool);
    return (OpenedFileStatus){status.reading || status.awaited, status.changes, status.summons,
                              pool_text(pool, status.refusal)};
}

const OpenedFile *opened_file(Pool *pool)
{
    OpenerStatus status = status_of(pool);
    OpenedFile *file = pool_zeros(pool, OpenedFile, 1);
    if (status.awaited) {
        *file = (OpenedFile){pool_text(pool, status.awaited), "", .nothing = _("Reading…")};
        return file;
    }
    if (!status.reading)
        return NULL;

    /* A file may hold a million games, so they are shared and not copied. */
    const Reading *reading =
        pool_take_full(pool, reading_ref(status.reading), (GDestroyNotify)reading_unref);
    file->title = reading->source.title;
    file->count = describe_count(pool, reading->games->len, reading->problem_count);
    file->problems = describe_problems(pool, reading);
    file->nothing = reading->games->len ? NULL : _("There is no game to show");
    file->games = reading->games->len ? reading->games : NULL;
    if (reading->guessed)
        file->rules = list_rules(pool, reading);
    if (reading->sample)
        file->charsets = list_charsets(pool, reading->sample, reading->source.encoding);
    return file;
}

static json_t *choices_json(const ReadingChoices *choices)
{
    json_t *list = json_array();
    for (guint i = 0; i < choices->count; i++) {
        const ReadingChoice *choice = &choices->at[i];
        json_array_append_new(
            list, json_pack("{ss so? sb}", "title", choice->title, "request",
                            choice->request.name ? request_to_json(&choice->request) : NULL,
                            "chosen", i == choices->chosen));
    }
    return list;
}

json_t *opened_file_json(Pool *pool, const OpenedFile *file, guint most)
{
    json_t *games = json_array();
    for (guint i = 0; file->games && i < MIN(most, file->games->len); i++) {
        GameRow row = game_row_of_file(pool, file->games->pdata[i]);
        json_array_append_new(games, game_row_json(&row));
    }
    return json_pack("{ss ss ss? ss? so so so}", "title", file->title, "count", file->count,
                     "problems", file->problems, "nothing", file->nothing, "games", games, "rules",
                     choices_json(&file->rules), "charsets", choices_json(&file->charsets));
}

const char *pool_paths(Pool *pool, char **paths)
{
    GString *text = g_string_new(NULL);
    for (char **path = paths; *path; path++) {
        g_string_append(text, path == paths ? "" : " ");
        g_string_append_uri_escaped(text, *path, "/", FALSE);
    }
    return pool_take(pool, g_string_free(text, FALSE));
}
