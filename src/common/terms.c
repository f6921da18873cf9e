#include "src/common/terms.h"

#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MINUTE = 60000, SECOND = 1000 };

static const char *const colour_words[] = {"black", "white", "random"};
static const char *const privacy_words[] = {"no", "yes"};
static const char *const foul_words[] = {"refuse", "claim"};

Terms terms_default(const Game *game)
{
    return (Terms){
        .game = game, .size = game->size, .opening = game->openings[0], .colour = CHOICE_BLACK};
}

Position terms_start(const Terms *terms)
{
    Position position = position_start(terms->game, terms->size);
    position.opening = terms->opening;
    position.claim_fouls = terms->claim_fouls;
    return position;
}

const Game *terms_find_game(const char *name, GError **error)
{
    const Game *game = game_find(name);
    if (game)
        return game;

    g_autoptr(GString) known = g_string_new(NULL);
    for (gsize i = 0; game_at(i); i++)
        g_string_append_printf(known, "%s%s", i ? ", " : "", game_at(i)->name);
    g_autofree char *shown = text_force_name(name);
    return fail_null(error, _("There is no game called “%s”. The games are: %s."), shown,
                     known->str);
}

static gboolean set_size(Terms *terms, const char *value, GError **error)
{
    const Game *game = terms->game;
    guint64 size;
    if (g_ascii_string_to_unsigned(value, 10, game->min_size, game->max_size, &size, NULL) &&
        game_has_size(game, (int)size)) {
        terms->size = (int)size;
        return TRUE;
    }
    if (game->min_size == game->max_size)
        return fail(error, _("The size of a %s board is always %d."), _(game->title), game->size);
    if (game->only_usual_sizes) {
        g_autoptr(GString) sizes = g_string_new(NULL);
        for (const int *usual = game->usual_sizes; *usual; usual++)
            g_string_append_printf(sizes, "%s%d", sizes->len ? ", " : "", *usual);
        return fail(error, _("The size of a %s board is one of: %s."), _(game->title), sizes->str);
    }
    return fail(error, _("The size of a %s board is from %d to %d."), _(game->title),
                game->min_size, game->max_size);
}

static gboolean set_opening(Terms *terms, const char *value, GError **error)
{
    const Game *game = terms->game;
    const Opening *opening = game_find_opening(game, value);
    if (opening) {
        terms->opening = opening;
        return TRUE;
    }
    if (!game->openings[1])
        return fail(error, _("The only opening for %s is “%s”."), _(game->title),
                    game->openings[0]->name);

    g_autoptr(GString) known = g_string_new(NULL);
    for (gsize i = 0; game->openings[i]; i++)
        g_string_append_printf(known, "%s%s", i ? ", " : "", game->openings[i]->name);
    return fail(error, _("The openings for %s are: %s."), _(game->title), known->str);
}

static gboolean set_fouls(Terms *terms, const char *value, GError **error)
{
    int choice = text_find_word(foul_words, G_N_ELEMENTS(foul_words), value);
    if (!terms->game->foul)
        return fail(error, _("%s has no fouls."), _(terms->game->title));
    if (choice < 0)
        return fail(error, _("“fouls” is refuse or claim."));
    terms->claim_fouls = choice;
    return TRUE;
}

static gboolean set_colour(Terms *terms, const char *value, GError **error)
{
    int choice = text_find_word(colour_words, G_N_ELEMENTS(colour_words), value);
    if (choice < 0)
        return fail(error, _("The colour is black, white or random."));
    terms->colour = choice;
    return TRUE;
}

static gboolean set_clock(Terms *terms, const char *value, GError **error)
{
    if (g_ascii_strcasecmp(value, "none") == 0) {
        terms->clock = terms->increment = 0;
        return TRUE;
    }

    if (g_regex_match_simple("^[0-9]{1,3}(\\.[0-9]{1,3})?\\+[0-9]{1,3}\\z", value, 0, 0)) {
        char *plus;
        gint64 thousandths = (gint64)(g_ascii_strtod(value, &plus) * 1000 + 0.5);
        gint64 seconds = g_ascii_strtoll(plus, NULL, 10);
        if (thousandths > 0 && thousandths <= (gint64)MAX_CLOCK_MINUTES * 1000 &&
            seconds <= MAX_INCREMENT_SECONDS) {
            terms->clock = thousandths * (MINUTE / 1000);
            terms->increment = seconds * SECOND;
            return TRUE;
        }
    }
    return fail(error,
                _("A clock is minutes+seconds, such as 5+3: more than 0 and up to %d minutes, and "
                  "up to %d seconds a move."),
                MAX_CLOCK_MINUTES, MAX_INCREMENT_SECONDS);
}

static gboolean set_private(Terms *terms, const char *value, GError **error)
{
    int choice = text_find_word(privacy_words, G_N_ELEMENTS(privacy_words), value);
    if (choice < 0)
        return fail(error, _("“private” is yes or no."));
    terms->private_game = choice;
    return TRUE;
}

gboolean terms_set_option(Terms *terms, const char *option, GError **error)
{
    static const struct {
        const char *prefix;
        gboolean (*set)(Terms *terms, const char *value, GError **error);
    } options[] = {
        {"size=", set_size},    {"opening=", set_opening}, {"colour=", set_colour},
        {"color=", set_colour}, {"clock=", set_clock},     {"private=", set_private},
        {"fouls=", set_fouls},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(options); i++) {
        gsize length = strlen(options[i].prefix);
        if (g_ascii_strncasecmp(option, options[i].prefix, length) == 0)
            return options[i].set(terms, option + length, error);
    }
    g_autofree char *shown = text_force_name(option);
    return fail(error,
                _("“%s” is not an option. The options are size=, opening=, fouls=, colour=, clock= "
                  "and private=."),
                shown);
}

gboolean terms_parse(const char *text, Terms *terms, GError **error)
{
    g_autofree char *clean = text_clean(text);
    g_auto(GStrv) words = g_strsplit(clean, " ", -1);
    const Game *game = terms_find_game(words[0] ? words[0] : "", error);
    if (!game)
        return FALSE;

    Terms parsed = terms_default(game);
    for (char **option = words + 1; *option; option++)
        if (!terms_set_option(&parsed, *option, error))
            return FALSE;
    *terms = parsed;
    return TRUE;
}

static void append_clock(GString *text, const Terms *terms)
{
    char minutes[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(minutes, sizeof minutes, "%.6g", (double)terms->clock / MINUTE);
    g_string_append_printf(text, "%s+%d", minutes, (int)(terms->increment / SECOND));
}

char *terms_text(const Terms *terms)
{
    GString *text = g_string_new(terms->game->name);
    g_string_append_printf(text, " size=%d opening=%s", terms->size, terms->opening->name);
    if (terms->game->foul)
        g_string_append_printf(text, " fouls=%s", foul_words[terms->claim_fouls != FALSE]);
    g_string_append_printf(text, " colour=%s clock=", colour_words[terms->colour]);
    if (terms->clock)
        append_clock(text, terms);
    else
        g_string_append(text, "none");
    g_string_append_printf(text, " private=%s", privacy_words[terms->private_game != FALSE]);
    return g_string_free(text, FALSE);
}

char *terms_describe(const Terms *terms)
{
    GString *text = g_string_new(_(terms->game->title));
    if (terms->game->min_size != terms->game->max_size)
        g_string_append_printf(text, " %d×%d", terms->size, terms->size);
    if (terms->opening != terms->game->openings[0])
        g_string_append_printf(text, " · %s", _(terms->opening->title));
    if (terms->claim_fouls)
        g_string_append_printf(text, " · %s", _("fouls are claimed"));
    if (terms->clock)
        append_clock(g_string_append(text, " · "), terms);
    if (terms->private_game)
        g_string_append_printf(text, " · %s", _("private"));
    return g_string_free(text, FALSE);
}

Terms terms_mirror(const Terms *terms)
{
    Terms mirror = *terms;
    if (terms->colour != CHOICE_RANDOM)
        mirror.colour = (ColourChoice)colour_other((Colour)terms->colour);
    return mirror;
}

gboolean terms_equal(const Terms *a, const Terms *b)
{
    return a->game == b->game && a->size == b->size && a->opening == b->opening &&
           !a->claim_fouls == !b->claim_fouls && a->colour == b->colour && a->clock == b->clock &&
           a->increment == b->increment && !a->private_game == !b->private_game;
}
