/* What games are found by, sorted by and told apart by. Databases hold the results, so changing one
 * takes a migration. */
#include "src/store/library/keys.h"

#include "engine/formats/dates.h"
#include "src/common/bytes.h"
#include "src/common/text.h"

#include <string.h>

/* Unicode does not take the stroke off these letters. */
static gunichar without_stroke(gunichar letter)
{
    static const char stroked[] = "øłđħŧı", plain[] = "oldhti";
    const char *found = letter > 0x7f ? g_utf8_strchr(stroked, -1, letter) : NULL;
    return found ? (gunichar)plain[g_utf8_pointer_to_offset(stroked, found)] : letter;
}

char *keys_fold(const char *text)
{
    g_autofree char *clean = text_clean(text);
    if (g_str_is_ascii(clean))
        return g_ascii_strdown(clean, -1);
    g_autofree char *apart = g_utf8_normalize(clean, -1, G_NORMALIZE_NFKD);
    g_autofree char *lower = g_utf8_casefold(apart, -1);
    GString *folded = g_string_new(NULL);
    for (const char *p = lower; *p; p = g_utf8_next_char(p))
        if (g_unichar_type(g_utf8_get_char(p)) != G_UNICODE_NON_SPACING_MARK)
            g_string_append_unichar(folded, without_stroke(g_utf8_get_char(p)));
    return g_string_free(folded, FALSE);
}

/* The words alone, and not the game's year: WTHOR's "Paris Open" is PGN's "Paris Open - 2025". */
static char *fold_words(const char *text, int year)
{
    g_autofree char *folded = keys_fold(text ? text : "");
    char year_text[12];
    gsize year_length = (gsize)g_snprintf(year_text, sizeof year_text, "%d", year);
    GString *words = g_string_new(NULL);
    for (const char *word = folded; *word;) {
        gsize length = 0;
        while (g_ascii_isalnum(word[length]) || (guchar)word[length] > 0x7f)
            length++;
        if (length > 0 && !(year && length == year_length && memcmp(word, year_text, length) == 0))
            g_string_append_len(g_string_append(words, words->len ? " " : ""), word,
                                (gssize)length);
        word += MAX(length, 1);
    }
    return g_string_free(words, FALSE);
}

gint64 keys_unix_date(int day)
{
    g_autoptr(GDateTime) date =
        day ? g_date_time_new_utc(day / 10000, MAX(day / 100 % 100, 1), MAX(day % 100, 1), 0, 0, 0)
            : NULL;
    return date ? g_date_time_to_unix(date) : G_MAXINT64;
}

int keys_day(const char *text)
{
    GameDate date = date_read(text);
    return date.year * 10000 + date.month * 100 + date.day;
}

static gint64 line_of(const SavedGame *game)
{
    g_autoptr(GByteArray) bytes = g_byte_array_sized_new(64 + 3 * game->length);
    bytes_put_text(bytes, game->game->name);
    bytes_put_number(bytes, (guint64)game->size, 1);
    bytes_put_number(bytes, game->length, 2);
    for (guint i = 0; i < game->length; i++) {
        Action action = saved_game_action(game, i);
        bytes_put_number(bytes, (guint64)action.kind << 16 | (guint16)action.point, 3);
    }
    if (game->setup) {
        bytes_put(bytes, game->setup->cells, (gsize)game->size * (gsize)game->size);
        bytes_put_number(bytes, game->setup->turn, 1);
        for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
            bytes_put_number(bytes, (guint64)game->setup->captures[colour], 1);
    }
    Hash hash = hash_of(bytes->data, bytes->len);
    guint64 line;
    memcpy(&line, &hash, sizeof line);
    return (gint64)(GUINT64_FROM_LE(line) | 1);
}

GameKeys keys_of(const SavedGame *game)
{
    const GameFacts *facts = &game->facts;
    int day = keys_day(facts->date);
    return (GameKeys){
        .line = line_of(game),
        .names = {keys_fold(facts->names[COLOUR_BLACK]), keys_fold(facts->names[COLOUR_WHITE])},
        .event = fold_words(facts->event, day / 10000),
        .round = fold_words(notes_find(facts->tags, TAG_ROUND), 0),
        .day = day,
        .winner = facts->winner,
    };
}

void keys_clear(GameKeys *keys)
{
    g_free(keys->names[COLOUR_BLACK]);
    g_free(keys->names[COLOUR_WHITE]);
    g_free(keys->event);
    g_free(keys->round);
}

Hash keys_id(const GameKeys *keys)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    const char *texts[] = {keys->names[0], keys->names[1], keys->event, keys->round};
    bytes_put_number(bytes, (guint64)keys->line, 8);
    bytes_put_number(bytes, (guint64)keys->day, 4);
    bytes_put_number(bytes, keys->winner, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        bytes_put(bytes, texts[i], strlen(texts[i]) + 1);
    return hash_of(bytes->data, bytes->len);
}

/* FALSE if both are known, and differ. */
static gboolean agree(gboolean both_known, gboolean equal, int *score)
{
    *score += equal;
    return equal || !both_known;
}

static gboolean texts_agree(const char *one, const char *other, int *score)
{
    return agree(*one && *other, g_str_equal(one, other), score);
}

static gboolean days_agree(int one, int other, int *score)
{
    for (int unit = 10000; unit > 0; unit /= 100) {
        int ours = one / unit, theirs = other / unit;
        if (unit < 10000) {
            ours %= 100;
            theirs %= 100;
        }
        if (!agree(ours && theirs, ours == theirs, score))
            return FALSE;
    }
    return TRUE;
}

/* Two copies that each name only a different colour may well be two games of one player. */
static gboolean names_agree(const GameKeys *one, const GameKeys *other, int *score)
{
    int lead[2];
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        if (!texts_agree(one->names[colour], other->names[colour], score))
            return FALSE;
        lead[colour] = (*one->names[colour] != '\0') - (*other->names[colour] != '\0');
    }
    return lead[COLOUR_BLACK] * lead[COLOUR_WHITE] >= 0;
}

int keys_agreement(const GameKeys *one, const GameKeys *other)
{
    int score = 1;
    gboolean same =
        names_agree(one, other, &score) && texts_agree(one->event, other->event, &score) &&
        texts_agree(one->round, other->round, &score) && days_agree(one->day, other->day, &score) &&
        agree(one->winner != WINNER_NONE && other->winner != WINNER_NONE,
              one->winner == other->winner, &score);
    return same ? score : 0;
}
