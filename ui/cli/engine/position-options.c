#include "ui/cli/engine/position-options.h"

#include <glib/gi18n.h>

void position_options_add(PositionOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"game", 0, 0, G_OPTION_ARG_STRING, &options->game, N_("The game"), N_("GAME")},
        {"size", 0, 0, G_OPTION_ARG_STRING, &options->size, N_("The size of the board"), "N"},
        {"opening", 0, 0, G_OPTION_ARG_STRING, &options->opening, N_("The opening protocol"),
         N_("NAME")},
        {"fouls", 0, 0, G_OPTION_ARG_STRING, &options->fouls,
         N_("Whether fouls are refused or claimed"), "refuse|claim"},
        {"moves", 0, 0, G_OPTION_ARG_STRING, &options->moves, N_("The moves from the start"),
         N_("MOVES")},
        {"black", 0, 0, G_OPTION_ARG_STRING, &options->stones[COLOUR_BLACK], N_("Black’s stones"),
         N_("POINTS")},
        {"white", 0, 0, G_OPTION_ARG_STRING, &options->stones[COLOUR_WHITE], N_("White’s stones"),
         N_("POINTS")},
        {"turn", 0, 0, G_OPTION_ARG_STRING, &options->turn, N_("Who is to move"), "black|white"},
        {NULL},
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}
