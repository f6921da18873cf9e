#include "tests/tournament/field.h"

#include "src/tournament/minute.h"

Tournament *field_new(Format format, int players, guint32 seed)
{
    Tournament *tournament = g_new(Tournament, 1);
    *tournament = (Tournament){
        .id = hash_of(&seed, sizeof seed),
        .rules = MINUTE_FORMAT,
        .organiser_name = "Teacher",
        .state = TOURNAMENT_RUNNING,
        .entrants = g_array_new(FALSE, FALSE, sizeof(Entrant)),
        .bouts = g_array_new(FALSE, FALSE, sizeof(Bout)),
    };
    g_autofree char *text = g_strconcat("reversi format=", format_word(format), NULL);
    g_assert_true(charter_parse(&tournament->charter, "Club night", text, NULL));
    for (int i = 0; i < players; i++)
        field_enter(tournament);
    return tournament;
}

void field_free(Tournament *tournament)
{
    for (guint i = 0; i < tournament->bouts->len; i++)
        saved_game_free(tournament_bout(tournament, i)->game);
    g_array_unref(tournament->bouts);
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

Bout *field_add(Tournament *tournament, int black, int white, Basis basis, Winner winner)
{
    Bout bout = {tournament->bouts->len, tournament->round, {{black, white}}, basis, winner};
    g_array_append_val(tournament->bouts, bout);
    return &g_array_index(tournament->bouts, Bout, bout.number);
}

void field_play(Tournament *tournament, const GArray *pairs, GRand *random)
{
    Winner bye = tournament->charter.format == FORMAT_SWISS ? WINNER_BLACK : WINNER_NONE;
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
