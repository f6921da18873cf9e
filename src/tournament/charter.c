#include "src/tournament/charter.h"

#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

static const char *const format_words[] = {"round-robin", "swiss", "arena"};
static const char *const pace_words[] = {"auto", "manual"};

const char *format_word(Format format)
{
    return format_words[format];
}

const char *format_title(Format format)
{
    static const char *const titles[] = {N_("Round robin"), N_("Swiss"), N_("Arena")};
    return _(titles[format]);
}

const char *format_summary(Format format)
{
    static const char *const summaries[] = {
        N_("Everyone plays everyone"),
        N_("A few rounds, each against someone with a similar score"),
        N_("Play again as soon as you finish, until time is up"),
    };
    return _(summaries[format]);
}

static gboolean refuse_rounds(GError **error)
{
    return fail(error, _("The number of rounds is from 1 to %d."), MAX_ROUNDS);
}

static gboolean refuse_minutes(GError **error)
{
    return fail(error, _("The number of minutes is from 1 to %d."), MAX_ARENA_MINUTES);
}

gboolean charter_init(Charter *charter, const char *title, const Terms *terms, Format format,
                      int rounds, int minutes, gboolean manual, GError **error)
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

    *charter = (Charter){
        .terms = *terms,
        .format = format,
        .rounds = format == FORMAT_SWISS ? rounds : 0,
        .minutes = format == FORMAT_ARENA ? minutes : 0,
        .manual = manual && format != FORMAT_ARENA,
    };
    charter->terms.colour = CHOICE_BLACK;
    g_strlcpy(charter->title, clean, sizeof charter->title);
    return TRUE;
}

/* The options that a game does not have. */
typedef struct {
    int format, pace;
    guint64 rounds, minutes;
} Options;

static const char *value_of(const char *option, const char *prefix)
{
    return g_ascii_strncasecmp(option, prefix, strlen(prefix)) ? NULL : option + strlen(prefix);
}

static gboolean refuse_format(GError **error)
{
    return fail(error, _("Choose format=round-robin, format=swiss or format=arena."));
}

/* Any other option is added to `terms`. */
static gboolean read_option(Options *options, const char *word, GString *terms, GError **error)
{
    const char *format = value_of(word, "format="), *pace = value_of(word, "pace=");
    const char *rounds = value_of(word, "rounds="), *minutes = value_of(word, "minutes=");
    if (format) {
        options->format = text_find_word(format_words, FORMAT_COUNT, format);
        return options->format >= 0 || refuse_format(error);
    }
    if (pace) {
        options->pace = text_find_word(pace_words, G_N_ELEMENTS(pace_words), pace);
        return options->pace >= 0 || fail(error, _("“pace” is auto or manual."));
    }
    if (rounds)
        return g_ascii_string_to_unsigned(rounds, 10, 1, MAX_ROUNDS, &options->rounds, NULL) ||
               refuse_rounds(error);
    if (minutes)
        return g_ascii_string_to_unsigned(minutes, 10, 1, MAX_ARENA_MINUTES, &options->minutes,
                                          NULL) ||
               refuse_minutes(error);
    g_string_append_printf(terms, "%s ", word);
    return TRUE;
}

gboolean charter_parse(Charter *charter, const char *title, const char *text, GError **error)
{
    g_autofree char *clean = text_clean(text);
    g_auto(GStrv) words = g_strsplit(clean, " ", -1);
    g_autoptr(GString) rest = g_string_new(NULL);
    Options options = {.format = -1};
    for (char **word = words; *word; word++)
        if (!read_option(&options, *word, rest, error))
            return FALSE;

    Terms terms;
    if (!terms_parse(rest->str, &terms, error))
        return FALSE;
    if (options.format < 0)
        return refuse_format(error);
    if (options.rounds && options.format != FORMAT_SWISS)
        return fail(error, _("Only a Swiss tournament has a set number of rounds."));
    if (options.minutes && options.format != FORMAT_ARENA)
        return fail(error, _("Only an arena lasts a set number of minutes."));
    if (options.pace && options.format == FORMAT_ARENA)
        return fail(error, _("An arena has no rounds to wait for."));
    return charter_init(charter, title, &terms, options.format, (int)options.rounds,
                        options.minutes ? (int)options.minutes : USUAL_ARENA_MINUTES, options.pace,
                        error);
}

char *charter_text(const Charter *charter)
{
    g_autofree char *terms = terms_text(&charter->terms);
    GString *text = g_string_new(terms);
    g_string_append_printf(text, " format=%s pace=%s", format_words[charter->format],
                           pace_words[charter->manual != FALSE]);
    if (charter->rounds)
        g_string_append_printf(text, " rounds=%d", charter->rounds);
    if (charter->minutes)
        g_string_append_printf(text, " minutes=%d", charter->minutes);
    return g_string_free(text, FALSE);
}

char *charter_describe(const Charter *charter)
{
    g_autofree char *terms = terms_describe(&charter->terms);
    return g_strjoin(" · ", format_title(charter->format), terms, NULL);
}
