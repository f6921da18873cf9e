/* What games are found by, sorted by and told apart by. Databases hold the results, so changing one
 * takes a migration. */
#include "src/common/bytes.h"
#include "src/common/text.h"
#include "src/store/library-private.h"

#include <stdlib.h>
#include <string.h>

/* Unicode does not take the stroke off these letters. */
static gunichar without_stroke(gunichar letter)
{
    static const char stroked[] = "øłđħŧı", plain[] = "oldhti";
    const char *found = letter > 0x7f ? g_utf8_strchr(stroked, -1, letter) : NULL;
    return found ? (gunichar)plain[g_utf8_pointer_to_offset(stroked, found)] : letter;
}

char *library_fold(const char *text)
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

/* Steps past the next run of digits, and gives its value and its length. */
static int next_number(const char **text, gsize *digits)
{
    static const char numerals[] = "0123456789";
    const char *start = *text + strcspn(*text, numerals);
    *digits = strspn(start, numerals);
    *text = start + *digits;
    return *digits > 0 && *digits <= 4 ? (int)strtol(start, NULL, 10) : 0;
}

/* Only a month and a day that follow the year count: 01/02/2024 could be either way round. */
gint64 library_read_date(const char *text)
{
    gsize digits = 0;
    int year = 0;
    while (*text && digits != 4)
        year = next_number(&text, &digits);
    if (digits != 4)
        return G_MAXINT64;
    int month = next_number(&text, &digits), day = next_number(&text, &digits);
    g_autoptr(GDateTime) date = g_date_time_new_utc(year, MAX(month, 1), MAX(day, 1), 0, 0, 0);
    if (!date)
        date = g_date_time_new_utc(year, 1, 1, 0, 0, 0);
    return date ? g_date_time_to_unix(date) : G_MAXINT64;
}

static void put_folded(GByteArray *bytes, const char *text)
{
    g_autofree char *folded = library_fold(text);
    bytes_put(bytes, folded, strlen(folded) + 1);
}

Hash library_likeness(const SavedGame *game)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    bytes_put_text(bytes, game->game->name);
    bytes_put_number(bytes, (guint64)game->size, 1);
    put_folded(bytes, game->facts.names[COLOUR_BLACK]);
    put_folded(bytes, game->facts.names[COLOUR_WHITE]);
    put_folded(bytes, game->facts.event);
    bytes_put_number(bytes, (guint64)library_read_date(game->facts.date), 8);
    bytes_put_number(bytes, game->facts.winner, 1);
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
    return hash_of(bytes->data, bytes->len);
}
