#include "engine/formats/types/recognise.h"

#include "engine/formats/charset.h"
#include "engine/formats/load.h"
#include "engine/formats/types/formats.h"

#include <glib/gi18n.h>

/* The surer a format's marks, the earlier it is asked. */
static const FileReader *const readers[] = {
    &reader_wthor, &reader_renlib, &reader_rif, &reader_contest, &reader_psq,   &reader_pgn,
    &reader_ggf,   &reader_sgf,    &reader_pos, &reader_sav,     &reader_table, &reader_list,
};

typedef enum { NAMED_BY_USER, NAMED_BY_MARK, NAMED_BY_FILE, NAMED_UNKNOWN, NAMED_BY_NOBODY } Naming;

typedef struct {
    char name[48];
    Naming naming;
    Decoded decoded; /* its text is NULL until then */
} Text;

static gboolean refuse(GError **error, const char *cause)
{
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, cause);
    return FALSE;
}

static void name_text(Text *text, Span name, Naming naming)
{
    name = span_take(&name, sizeof text->name - 1);
    memset(text->name, 0, sizeof text->name);
    for (gsize i = 0; i < span_length(name); i++)
        text->name[i] = g_ascii_isgraph(name.at[i]) ? name.at[i] : '?';
    text->naming = naming;
}

static void ask_file(Text *text, const FileReader *reader, Span bytes)
{
    Span declared = reader->declared ? reader->declared(bytes) : (Span){NULL, NULL};
    if (!span_is_empty(declared))
        name_text(text, declared, NAMED_BY_FILE);
    /* A name that could be read as ASCII is not in UTF-16. */
    gboolean wide = span_starts(declared, "utf-16") || span_starts(declared, "utf-32") ||
                    span_starts(declared, "ucs") || span_starts(declared, "unicode");
    if (span_is_empty(declared) || wide || !charset_is_known(text->name))
        name_text(text, span_of(reader->charset ? reader->charset : "ISO-8859-1"),
                  span_is_empty(declared) ? NAMED_BY_NOBODY : NAMED_UNKNOWN);
}

/* From the start of the first word that is not ASCII. */
static GBytes *take_sample(Span bytes)
{
    enum { BEFORE = 20, LENGTH = 120 };
    const char *at = bytes.at;
    while (at < bytes.end && !(*at & 0x80))
        at++;
    for (int i = 0; i < BEFORE && at > bytes.at && g_ascii_isalnum(at[-1]); i++)
        at--;
    Span rest = {at, bytes.end};
    rest = span_take(&rest, LENGTH);
    return g_bytes_new(rest.at, span_length(rest));
}

static void warn(const Draft *draft, WarningKind kind, char *message)
{
    if (message && draft->visitor->warning)
        draft->visitor->warning(&(FileWarning){kind, message}, draft->visitor->data);
    g_free(message);
}

static char *describe_charset(const Text *text, const Draft *draft)
{
    if (!text->decoded.converted)
        return NULL;
    if (text->naming == NAMED_BY_NOBODY)
        return g_strdup_printf(_("The file is not UTF-8, and does not name its character set. It "
                                 "was read as %s, so names and comments may be garbled."),
                               text->name);
    if (text->naming == NAMED_UNKNOWN)
        return g_strdup_printf(_("The file names a character set that it cannot be read in. It "
                                 "was read as %s, so names and comments may be garbled."),
                               text->name);
    if (text->decoded.damaged)
        return g_strdup_printf(_("Some of the file is not text in the character set %s, so names "
                                 "and comments may be garbled."),
                               text->name);
    if (text->naming == NAMED_BY_FILE && draft->mixed)
        return g_strdup_printf(_("The file’s games name different character sets. All were read "
                                 "as %s, so names and comments may be garbled."),
                               text->name);
    return NULL;
}

static char *describe_assumed(const Draft *draft)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (gsize i = 0; i < DRAFT_MAX_GAME_KINDS; i++)
        for (int size = 0; size <= BOARD_MAX_SIZE; size++)
            if (draft->assumed[i] & 1U << size)
                g_string_append_printf(list, "%s%s %d×%d", list->len ? ", " : "",
                                       _(game_at(i)->title), size, size);
    /* Translators: such as "Gomoku 15×15". */
    return list->len ? g_strdup_printf(_("The file does not say which game it holds. Assumed: %s."),
                                       list->str)
                     : NULL;
}

static char *describe_dropped(const Draft *draft)
{
    if (draft->dropped == 0)
        return NULL;
    return g_strdup_printf(
        ngettext("%u variation was cut off at an illegal move or a change of stones, in game %u.",
                 "%u variations were cut off at an illegal move or a change of stones, the first "
                 "in game %u.",
                 draft->dropped),
        draft->dropped, draft->first_dropped);
}

static gboolean refuse_unknown(Span text, GError **error)
{
    if (span_is_empty(span_trim(text)))
        return refuse(error, _("It is empty."));
    if (memchr(text.at, 0, span_length(text)))
        return refuse(error, _("It is not a game file that Parlour knows. If it is text, save it "
                               "as UTF-8."));
    return refuse(error, _("It is neither a list of moves nor a game file that Parlour knows."));
}

/* NULL, with an error, if there is none. Text whose character set is named already is decoded. */
static const FileReader *find_reader(Span bytes, Text *text, GError **error)
{
    Decoded *decoded = &text->decoded;
    for (gsize i = 0; i < G_N_ELEMENTS(readers); i++) {
        gboolean binary = readers[i]->binary;
        if (!binary && *text->name && !decoded->text.at &&
            !charset_decode(bytes, text->name, decoded)) {
            load_refuse_memory(error);
            return NULL;
        }
        if (readers[i]->recognises(binary || !decoded->text.at ? bytes : decoded->text))
            return readers[i];
    }
    refuse_unknown(decoded->text.at ? decoded->text : bytes, error);
    return NULL;
}

static gboolean read_as(Span bytes, Text *text, Draft *draft, GBytes **sample, GError **error)
{
    const FileReader *reader = find_reader(bytes, text, error);
    if (!reader)
        return FALSE;
    g_autoptr(GString) gathered = g_string_new(NULL);
    if (reader->binary) {
        g_free(text->decoded.converted);
        text->decoded = (Decoded){{NULL, NULL}};
    }
    if (reader->gather_texts && !reader->gather_texts(bytes, gathered))
        return load_refuse_memory(error);
    Span raw = reader->binary ? (Span){gathered->str, gathered->str + gathered->len} : bytes;
    if (!*text->name)
        ask_file(text, reader, raw);
    if (!text->decoded.text.at && !charset_decode(raw, text->name, &text->decoded))
        return load_refuse_memory(error);

    if (text->decoded.converted) {
        draft->charset = text->name;
        draft->garbled = text->decoded.damaged || text->naming >= NAMED_UNKNOWN;
        if (sample)
            *sample = take_sample(raw);
    }
    reader->read(reader->binary ? bytes : text->decoded.text, draft);
    if (draft->finished == 0)
        return refuse(error, _("It holds no games."));
    warn(draft, WARNING_CHARSET, describe_charset(text, draft));
    warn(draft, WARNING_ASSUMED, describe_assumed(draft));
    warn(draft, WARNING_DROPPED, describe_dropped(draft));
    return TRUE;
}

gboolean recognise_and_read(Span bytes, Draft *draft, GBytes **sample, GError **error)
{
    const char *wanted = draft->hints.encoding, *marked = charset_marked(bytes);
    if (span_length(bytes) > GAMEFILE_MAX_BYTES)
        return load_refuse_size(error, GAMEFILE_MAX_BYTES);
    Text text = {""};
    if (wanted || marked)
        name_text(&text, span_of(wanted ? wanted : marked), wanted ? NAMED_BY_USER : NAMED_BY_MARK);
    if (wanted && !charset_is_known(text.name)) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                    _("This system knows no character set called %s."), text.name);
        return FALSE;
    }
    gboolean read = read_as(bytes, &text, draft, sample, error);
    draft->charset = NULL;
    g_free(text.decoded.converted);
    return read;
}
