#include "src/tournament/names.h"

#include "src/common/text.h"

/* As in the lobby, a name with a "#" gets its own, so that it cannot pass for a namesake's label.
 */
static int count_digits(const Tournament *tournament, int player, char **skeletons)
{
    const Entrant *entrant = tournament_entrant(tournament, player);
    int digits = strchr(entrant->name, '#') ? LABEL_DIGITS : 0;
    for (int other = 0; skeletons[other]; other++) {
        if (other == player || !g_str_equal(skeletons[other], skeletons[player]))
            continue;
        int shared = key_shared_digits(&tournament_entrant(tournament, other)->key, &entrant->key);
        digits = MAX(digits, CLAMP(shared + 1, LABEL_DIGITS, KEY_HINT_LENGTH));
    }
    return digits;
}

void names_label(Tournament *tournament)
{
    int count = (int)tournament->entrants->len;
    g_auto(GStrv) skeletons = g_new0(char *, count + 1);
    for (int player = 0; player < count; player++)
        skeletons[player] = text_skeleton(tournament_entrant(tournament, player)->name);
    for (int player = 0; player < count; player++) {
        Entrant *entrant = &g_array_index(tournament->entrants, Entrant, player);
        int digits = count_digits(tournament, player, skeletons);
        g_strlcpy(entrant->label, entrant->name, sizeof entrant->label);
        if (digits)
            g_snprintf(entrant->label, sizeof entrant->label, "%s#%.*s", entrant->name, digits,
                       key_hex(&entrant->key).text);
    }
}

void names_write_in_game(const Tournament *tournament, PairedGame *paired)
{
    g_autoptr(SavedGame) game = paired->game;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        game->facts.names[paired->swapped ? colour_other(seat) : seat] =
            tournament_entrant(tournament, paired->pair.players[seat])->name;
    paired->game = saved_game_copy(game);
}

void names_change(Tournament *tournament, int player, const char *name, gboolean fixed)
{
    if (player == NOBODY) {
        g_strlcpy(tournament->organiser_name, name, sizeof tournament->organiser_name);
        return;
    }
    Entrant *entrant = &g_array_index(tournament->entrants, Entrant, player);
    g_strlcpy(entrant->name, name, sizeof entrant->name);
    entrant->name_is_fixed = fixed;
    entrant->renames++;
    names_label(tournament);
    for (guint i = 0; i < tournament->games->len; i++) {
        PairedGame *paired = &g_array_index(tournament->games, PairedGame, i);
        if (paired->game && paired_game_seat_of(paired, player) != COLOUR_NONE)
            names_write_in_game(tournament, paired);
    }
}
