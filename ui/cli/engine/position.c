#include "ui/cli/board.h"
#include "ui/cli/engine/position-options.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_json(const Position *position)
{
    g_autoptr(json_t) json = position_state_json(position);
    print_json_line(json);
}

static void print_text(const Position *position)
{
    static const char *const results[] = {N_("Black (X) has won."), N_("White (O) has won."),
                                          N_("The game is drawn.")};
    static const char *const turns[] = {N_("Black (X) to move."), N_("White (O) to move.")};
    static const char *const passes[] = {N_("Black (X) must pass."), N_("White (O) must pass.")};
    g_autofree char *board = board_draw(position, TRUE);
    static const char *const phases[PHASE_OVER + 1] = {
        [PHASE_CHOOSE] = N_("The colours are to be chosen."),
        [PHASE_COUNT] = N_("The number of fifth moves is to be named."),
        [PHASE_OFFER] = N_("Black (X) is to offer fifth moves."),
        [PHASE_PICK] = N_("White (O) is to pick an offer."),
    };
    Phase phase = position_phase(position);
    const char *state = phase == PHASE_OVER            ? results[position->winner]
                        : phases[phase]                ? phases[phase]
                        : position_must_pass(position) ? passes[position->turn]
                                                       : turns[position->turn];
    printf("%s\n%s", board, _(state));
    if (position->game->pairs_to_win)
        printf(_(" Pairs captured: X %d, O %d"), position->captures[COLOUR_BLACK],
               position->captures[COLOUR_WHITE]);

    int score[2];
    if (position_score(position, position->winner, score))
        printf(" X %d, O %d", score[COLOUR_BLACK], score[COLOUR_WHITE]);
    putchar('\n');
}

gboolean run_position(Invocation *invocation, GError **error)
{
    g_auto(PositionOptions) options = {0};
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    Position position;
    position_options_add(&options, invocation->context);
    if (!subcommand_parse(invocation, entries, 0, error) ||
        !position_options_read(&options, &position, error))
        return FALSE;
    (json ? print_json : print_text)(&position);
    return TRUE;
}
