#include "src/view/play/page.h"

#include "src/view/lobby/challenge-cards.h"

Cards play_cards(Pool *pool, Confirmation confirmation, gboolean shows_line)
{
    Cards cards = {0};
    Card first = shows_line ? winning_line_card(pool) : game_card(pool, confirmation);
    cards_add(pool, &cards, &first);
    challenge_cards_add_open(pool, &cards, 1);
    return cards;
}
