#include "src/tournament/options.h"

#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

static const char *const format_words[] = {"round-robin", "swiss", "arena"};
static const char *const pace_words[] = {"auto", "manual"};

const char *format_word(Format format)
{
    return format_words[format];
}

static gboolean refuse_rounds(GError **error)
{
    return fail(error, _("The number of rounds is from 1 to %d."), MAX_ROUNDS);
}

static gboolean refuse_minutes(GError **error)
{
    return fail(error, _("The number of minutes is from 1 to %d."), MAX_ARENA_MINUTES);
}

gboolean tournament_options_init(TournamentOptions *options, const char *title, const Terms *terms,
                                 Format format, int rounds, int minutes, gboolean manual,
                                 GError **error)
{
    g_autofree char *clean = text_clean(title);
    if (!*clean || g_utf8_strlen(clean, -1) > MAX_NAME_CHARACTERS)
        return fail(error, _("A tournament needs a name, of at most %d characters."),
                    MAX_NAME_CHARACTERS);
    if (terms->private_game)
        return fail(error, _("The games of a tournament are public."));
    if (format == FORMAT_SWISS && (rounds < 0 || rounds > MAX_ROUNDS))
        return refuse_rounds(error);
    if (format == FORMAT_ARENA && (minutes < 1 || minutes > MAX_ARENA_MINUTES))
        return refuse_minutes(error);

    *options = (TournamentOptions){
        .terms = *terms,
        .format = format,
        .rounds = format == FORMAT_SWISS ? rounds : 0,
        .minutes = format == FORMAT_ARENA ? minutes : 0,
        .manual = manual && format != FORMAT_ARENA,
    };
    options->terms.colour = CHOICE_BLACK;
    g_strlcpy(options->title, clean, sizeof options->title);
    return TRUE;
}

/* The options that a game does not have. */
typedef struct {
    int format, pace;
    guint64 rounds, minutes;
} Typed;

static const char *value_of(const char *option, const char *prefix)
{
    return g_ascii_strncasecmp(option, prefix, strlen(prefix)) ? NULL : option + strlen(prefix);
}

static gboolean refuse_format(GError **error)
{
    return fail(error, _("Choose format=round-robin, format=swiss or format=arena."));
}

/* Any other option is added to `terms`. */
static gboolean read_option(Typed *typed, const char *word, GString *terms, GError **error)
{
    const char *format = value_of(word, "format="), *pace = value_of(word, "pace=");
    const char *rounds = value_of(word, "rounds="), *minutes = value_of(word, "minutes=");
    if (format) {
        typed->format = text_find_word(format_words, FORMAT_COUNT, format);
        return typed->format >= 0 || refuse_format(error);
    }
    if (pace) {
        typed->pace = text_find_word(pace_words, G_N_ELEMENTS(pace_words), pace);
        return typed->pace >= 0 || fail(error, _("“pace” is auto or manual."));
    }
    if (rounds)
        return g_ascii_string_to_unsigned(rounds, 10, 1, MAX_ROUNDS, &typed->rounds, NULL) ||
               refuse_rounds(error);
    if (minutes)
        return g_ascii_string_to_unsigned(minutes, 10, 1, MAX_ARENA_MINUTES, &typed->minutes,
                                          NULL) ||
               refuse_minutes(error);
    g_string_append_printf(terms, "%s ", word);
    return TRUE;
}

gboolean tournament_options_parse(TournamentOptions *options, const char *title, const char *text,
                                  GError **error)
{
    g_autofree char *clean = text_clean(text);
    g_auto(GStrv) words = g_strsplit(clean, " ", -1);
    g_autoptr(GString) rest = g_string_new(NULL);
    Typed typed = {.format = -1};
    for (char **word = words; *word; word++)
        if (!read_option(&typed, *word, rest, error))
            return FALSE;

    Terms terms;
    if (!terms_parse(rest->str, &terms, error))
        return FALSE;
    if (typed.format < 0)
        return refuse_format(error);
    if (typed.rounds && typed.format != FORMAT_SWISS)
        return fail(error, _("Only a Swiss tournament has a set number of rounds."));
    if (typed.minutes && typed.format != FORMAT_ARENA)
        return fail(error, _("Only an arena lasts a set number of minutes."));
    if (typed.pace && typed.format == FORMAT_ARENA)
        return fail(error, _("An arena has no rounds to wait for."));
    return tournament_options_init(options, title, &terms, typed.format, (int)typed.rounds,
                                   typed.minutes ? (int)typed.minutes : USUAL_ARENA_MINUTES,
                                   typed.pace, error);
}

char *tournament_options_text(const TournamentOptions *options)
{
    g_autofree char *terms = terms_text(&options->terms);
    GString *text = g_string_new(terms);
    g_string_append_printf(text, " format=%s pace=%s", format_words[options->format],
                           pace_words[options->manual != FALSE]);
    if (options->rounds)
        g_string_append_printf(text, " rounds=%d", options->rounds);
    if (options->minutes)
        g_string_append_printf(text, " minutes=%d", options->minutes);
    return g_string_free(text, FALSE);
}
