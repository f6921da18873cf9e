#include "ui/cli/records/selection.h"

#include "src/common/error.h"
#include "src/common/terms.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

static const char *const result_words[WANT_COUNT] = {
    [WANT_WON] = "win",         [WANT_LOST] = "loss",       [WANT_DRAWN] = "draw",
    [WANT_BLACK_WON] = "black", [WANT_WHITE_WON] = "white", [WANT_NO_RESULT] = "none",
};

GOptionEntry selection_profile_option(char **profile)
{
    return (GOptionEntry){"profile",           0,       0,
                          G_OPTION_ARG_STRING, profile, N_("Use this profile, and not the first"),
                          N_("NAME")};
}

gboolean selection_parse(Selection *selection, Invocation *invocation, const GOptionEntry *entries,
                         GError **error)
{
    g_autofree char *game = NULL, *result = NULL;
    const GOptionEntry shared[] = {
        {"player", 0, 0, G_OPTION_ARG_STRING, &selection->player,
         N_("Only games with this in a player’s name"), N_("TEXT")},
        {"game", 0, 0, G_OPTION_ARG_STRING, &game, N_("Only this game"), N_("GAME")},
        {"result", 0, 0, G_OPTION_ARG_STRING, &result,
         /* Translators: the six words are typed as they stand. */
         N_("Only this result: win, loss, draw, black, white or none"), N_("RESULT")},
        selection_profile_option(&selection->profile),
        {NULL},
    };
    g_option_context_add_main_entries(invocation->context, shared, GETTEXT_PACKAGE);
    if (!subcommand_parse(invocation, entries, ANY_OPERANDS, error))
        return FALSE;

    int wanted = result ? text_find_word(result_words, WANT_COUNT, result) : WANT_ANY;
    if (wanted < 0)
        /* Translators: the six words are typed as they stand. */
        return fail_as(error, PARLOUR_ERROR_USAGE,
                       _("--result is win, loss, draw, black, white or none."));
    selection->ids = invocation->words + 1;
    selection->filter.words = selection->player;
    selection->filter.result = (WantedResult)wanted;
    selection->filter.game = game ? terms_find_game(game, error) : NULL;
    return !game || selection->filter.game;
}

void selection_clear(Selection *selection)
{
    g_free(selection->profile);
    g_free(selection->player);
}

gboolean selection_is_blank(const Selection *selection)
{
    g_autofree char *player = text_clean(selection->player ? selection->player : "");
    return !*selection->ids && !*player && !selection->filter.game &&
           selection->filter.result == WANT_ANY;
}

GArray *selection_rows(const Selection *selection, const OfflineLibrary *library, GError **error)
{
    return offline_library_rows(library, &selection->filter, selection->ids, error);
}
