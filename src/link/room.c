#include "src/link/room.h"

#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/text.h"

#include <glib/gi18n.h>
#include <sodium.h>

enum { ARGON_PASSES = 4, ARGON_MEMORY = 8 * 1024 * 1024 };

char *room_clean_passphrase(const char *text, GError **error)
{
    g_autofree char *clean = text_clean(text);
    if (!*clean)
        return fail_null(error, _("The passphrase is empty."));
    if (g_utf8_strlen(clean, -1) > MAX_PASSPHRASE_CHARACTERS)
        return fail_null(error, _("A passphrase can have at most %d characters."),
                         MAX_PASSPHRASE_CHARACTERS);
    return g_utf8_normalize(clean, -1, G_NORMALIZE_NFC);
}

char *room_parse_file(const char *text, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int filled = 0;
    for (char **line = lines; *line; line++) {
        g_autofree char *clean = text_clean(*line);
        filled += *clean != '\0';
    }
    if (filled > 1)
        return fail_null(error, _("The file has more than one line. Leave only the passphrase."));
    return room_clean_passphrase(text, error);
}

static Hash stretch(const char *passphrase)
{
    /* Untranslated: this is hashed. */
    static const guint8 salt[crypto_pwhash_SALTBYTES + 1] = "parlour room key";
    Hash key;
    if (crypto_pwhash(key.bytes, HASH_SIZE, passphrase, strlen(passphrase), salt, ARGON_PASSES,
                      ARGON_MEMORY, crypto_pwhash_ALG_ARGON2ID13) != 0)
        g_error("no memory to derive the room key");
    return key;
}

static char *replace(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace_literal(regex, text, -1, 0, replacement, 0, NULL);
}

/* Takes out what keyboards, editors and habits change: letter case (the Turkish i's too), the width
 * of characters, quotation marks and the length of dashes. */
static char *fold(const char *passphrase)
{
    g_autofree char *bare = replace(passphrase, "[" QUOTE_MARKS "]", "");
    g_autofree char *plain = g_utf8_normalize(bare, -1, G_NORMALIZE_NFKC);
    g_autofree char *small = g_utf8_casefold(plain, -1);
    g_autofree char *dotted = replace(small, "\u0131|i\u0307", "i");
    g_autofree char *hyphened = replace(dotted, "[\u2010-\u2015\u2212]", "-");
    g_autofree char *spaced = replace(hyphened, " +", " ");
    return g_utf8_normalize(g_strstrip(spaced), -1, G_NORMALIZE_NFC);
}

Room room_key(const char *passphrase)
{
    /* Untranslated: this is hashed. */
    static const char open_lobby[] = "parlour open lobby";
    if (!passphrase) {
        Hash key = hash_of(open_lobby, strlen(open_lobby));
        return (Room){TRUE, key, key};
    }
    g_autofree char *folded = fold(passphrase);
    Hash key = stretch(folded);
    return (Room){FALSE, key, g_str_equal(folded, passphrase) ? key : stretch(passphrase)};
}

Hash room_proof(const Hash *key, gboolean dialler, const Hash *handshake)
{
    guint8 statement[1 + HASH_SIZE] = {dialler ? 0 : 1};
    memcpy(statement + 1, handshake->bytes, HASH_SIZE);
    Hash proof;
    crypto_auth_hmacsha256(proof.bytes, statement, sizeof statement, key->bytes);
    return proof;
}

/* Four words of two syllables and a closing consonant: about 63 bits. */
char *room_invent_passphrase(void)
{
    static const char *const letters[] = {"bdfghjkmnprstvz", "aeiou", "bdfghjkmnprstvz", "aeiou",
                                          "bdfgkmnpst"};
    GString *phrase = g_string_new(NULL);
    for (int word = 0; word < 4; word++) {
        if (word > 0)
            g_string_append_c(phrase, '-');
        for (gsize i = 0; i < G_N_ELEMENTS(letters); i++)
            g_string_append_c(phrase, letters[i][randombytes_uniform(strlen(letters[i]))]);
    }
    return g_string_free(phrase, FALSE);
}
