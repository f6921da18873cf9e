#include "src/session/computer/conduct.h"

#include <math.h>

enum {
    RESIGNING_LEVEL = 7, /* the people who play lower ones like to finish a win */
    MOST_TURNS_AHEAD = 22,
    SPARE_TURNS = 2,
    HARD_MOVE = 4,       /* takes so many times as long as an ordinary one, at the most */
    OPENING_STONES = 12, /* up to here, any lead is too slight to go by */
};

static const double bad_chance = 0.3, even_chance = 0.55;
static const double late_share = 0.7; /* of the board, once it is filled */

Allowance conduct_allow_untimed(void)
{
    return (Allowance){.usual = 2, .most = 5};
}

Allowance conduct_allow(const Position *position, double left, double increment)
{
    int turns = position_count(position, COLOUR_NONE) / 2 + SPARE_TURNS;
    double usual = left / fmin(turns, MOST_TURNS_AHEAD) + increment * 3 / 4;
    if (position->game->moves_again) /* a turn is two searches */
        usual /= 2;
    double most = fmax(fmin(usual * HARD_MOVE, left / 3), 0.001);
    return (Allowance){fmax(fmin(usual, most), 0.001), most};
}

Outlook conduct_outlook(const SearchResult *result)
{
    return (Outlook){result->chance, result->proven != WINNER_NONE};
}

bool conduct_resigns(Outlook outlook, int level)
{
    return level >= RESIGNING_LEVEL && outlook.proven && outlook.chance < 0.25;
}

bool conduct_takes_draw(Outlook outlook, const Position *position)
{
    int points = position->size * position->size;
    int stones = points - position_count(position, COLOUR_NONE);
    if (outlook.proven || stones >= points * late_share)
        return outlook.chance < even_chance;
    return stones > OPENING_STONES && outlook.chance < bad_chance;
}
