#include "ui/web/server/words.h"

#include "src/common/json.h"
#include "src/common/program.h"

#include <glib/gi18n.h>

/* channel.js shows "door_" and the reason that the door gave, or that it found itself. */
static const Word door_words[] = {
    {"oldBrowser", N_("This browser is too old for Parlour, or has JavaScript turned off. Update "
                      "it, or open this address in another browser.")},
    {"wrongAddress", N_("Type the address in numbers, as the host’s screen shows it.")},
    {"door_code", N_("That code is not right. Check it on the host’s screen, or scan again.")},
    {"door_shut", N_("The door is closed. Ask the host to invite guests, and then try again.")},
    {"door_full", N_("There is no room for another guest. Try again when somebody has left, or ask "
                     "another player to invite you.")},
    {"door_name", N_("That name is empty or too long. Type another.")},
    {"door_taken", N_("A guest with that name is here already. If that is you, close the other "
                      "page and try again in ten seconds. If not, choose another name.")},
    {"door_asking", N_("Somebody with that name has played here before. If it was you, show the "
                       "host this number, and they will let you back in.")},
    {"door_declined", N_("The host did not let you in under that name. Choose another.")},
    {"door_removed", N_("You are no longer on the host’s list of guests. Ask for the code to join "
                        "again.")},
    {"door_forgotten", N_("You have left. Your name and games are erased from the host’s list.")},
    {"door_forgotten_here", N_("This device has forgotten you, but the host could not be reached. "
                               "Ask them to remove you, which erases your games.")},
    {"door_failed", N_("The host’s computer could not start your player. Ask the host to look at "
                       "their screen.")},
    {"door_unreachable", N_("The host’s computer does not answer. Check that you are on the same "
                            "Wi-Fi, and try again.")},
    {"door_offline", N_("Not connected. Trying again… If this lasts, check your Wi-Fi, or scan the "
                        "host’s code again.")},
    {"door_elsewhere", N_("You are playing in another tab.")},
    {"door_unsure", N_("The connection broke, so that may not have been done. Check, and try "
                       "again.")},
    {"door_malformed", N_("That is too long to send.")},
    {"door_waiting", N_("Too much is waiting to be sent. Try again in a moment.")},
    {NULL, NULL},
};

/* "de-AT" gives "de", and Chinese goes by its script. NULL if there is no such translation. */
static const char *language_for(const char *tag)
{
    g_autofree char *small = g_ascii_strdown(tag, -1);
    g_auto(GStrv) parts = g_strsplit(small, "-", 3);
    if (!parts[0])
        return NULL;

    const char *region = parts[1] ? parts[1] : "";
    if (g_str_equal(parts[0], "zh")) {
        const char *const traditional[] = {"hant", "tw", "hk", "mo", NULL};
        region = g_strv_contains(traditional, region) ? "tw" : "cn";
    }
    g_autofree char *regional = g_strconcat(parts[0], "_", region, NULL);
    const char *best = NULL;
    for (const char *const *code = page_languages; *code; code++)
        if (g_ascii_strcasecmp(*code, regional) == 0 || (!best && g_str_equal(*code, parts[0])))
            best = *code;
    return best;
}

const char *words_choose_language(const char *accepted)
{
    enum { MOST_LANGUAGES = 16 };
    /* Browsers list them best first. */
    g_auto(GStrv) ranges = g_strsplit(accepted ? accepted : "", ",", MOST_LANGUAGES);
    for (char **range = ranges; *range; range++) {
        const char *language = language_for(g_strstrip(g_strdelimit(*range, ";", '\0')));
        if (language)
            return language;
    }
    return "en";
}

static void replace(GString *text, const char *key, const char *value)
{
    g_autofree char *mark = g_strconcat("{{", key, "}}", NULL);
    g_string_replace(text, mark, value, 0);
}

static void fill_from(GString *text, json_t *all, const Word *words)
{
    for (const Word *word = words; word->key; word++) {
        g_autofree char *escaped = g_markup_escape_text(_(word->text), -1);
        replace(text, word->key, escaped);
        json_object_set_new(all, word->key, json_string(_(word->text)));
    }
}

GBytes *words_fill(GBytes *html, const char *language)
{
    GString *text = g_string_new_len(g_bytes_get_data(html, NULL), (gssize)g_bytes_get_size(html));
    g_autoptr(json_t) all = json_object();
    program_use_language(language);
    fill_from(text, all, door_words);
    fill_from(text, all, page_words);

    g_autofree char *tag = g_strdelimit(g_strdup(language), "_", '-');
    replace(text, "language", tag);
    g_autofree char *json = json_write(all, JSON_COMPACT);
    g_autoptr(GString) inert = g_string_new(json);
    g_string_replace(inert, "<", "\\u003c", 0);
    replace(text, "words", inert->str);
    return g_string_free_to_bytes(text);
}
