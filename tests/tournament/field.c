#include "tests/tournament/field.h"

#include "src/tournament/ledger-entry.h"

Tournament *field_new(Format format, int players, guint32 seed)
{
    Tournament *tournament = g_new(Tournament, 1);
    *tournament = (Tournament){
        .id = hash_of(&seed, sizeof seed),
        .rules = LEDGER_FORMAT,
        .organiser_name = "Teacher",
        .state = TOURNAMENT_RUNNING,
        .entrants = g_array_new(FALSE, FALSE, sizeof(Entrant)),
        .games = g_array_new(FALSE, FALSE, sizeof(PairedGame)),
    };
    g_autofree char *text = g_strconcat("reversi format=", format_word(format), NULL);
    g_assert_true(tournament_options_parse(&tournament->options, "Club night", text, NULL));
    for (int i = 0; i < players; i++)
        field_enter(tournament);
    return tournament;
}

void field_free(Tournament *tournament)
{
    for (guint i = 0; i < tournament->games->len; i++)
        saved_game_free(tournament_game(tournament, i)->game);
    g_array_unref(tournament->games);
    g_array_unref(tournament->entrants);
    g_free(tournament);
}

void field_enter(Tournament *tournament)
{
    int player = (int)tournament->entrants->len;
    Entrant entrant = {.key = {{(guint8)player, 1}}, .status = ENTRANT_IN};
    g_array_append_val(tournament->entrants, entrant);
    g_autofree char *name = g_strdup_printf("P%d", player);
    field_name(tournament, player, name);
}

void field_name(Tournament *tournament, int player, const char *name)
{
    Entrant *entrant = &g_array_index(tournament->entrants, Entrant, player);
    g_strlcpy(entrant->name, name, sizeof entrant->name);
    g_strlcpy(entrant->label, name, sizeof entrant->label);
}

void field_set_status(Tournament *tournament, int player, EntrantStatus status)
{
    g_array_index(tournament->entrants, Entrant, player).status = status;
}

PairedGame *field_add(Tournament *tournament, int black, int white, Basis basis, Winner winner)
{
    PairedGame paired = {
        tournament->games->len, tournament->round, {{black, white}}, basis, winner};
    g_array_append_val(tournament->games, paired);
    return &g_array_index(tournament->games, PairedGame, paired.number);
}

void field_play(Tournament *tournament, const GArray *pairs, GRand *random)
{
    Winner bye = tournament->options.format == FORMAT_SWISS ? WINNER_BLACK : WINNER_NONE;
    tournament->round++;
    for (guint i = 0; i < pairs->len; i++) {
        const int *players = g_array_index(pairs, Pair, i).players;
        if (players[COLOUR_WHITE] == NOBODY)
            field_add(tournament, players[0], NOBODY, BASIS_BYE, bye);
        else
            field_add(tournament, players[0], players[1], BASIS_RECORD,
                      (Winner)(g_rand_int_range(random, 0, 5) % 3));
    }
}
