#include "src/view/play/page.h"

#include "src/view/lobby/challenge-cards.h"
#include "src/view/play/board.h"
#include "src/view/play/moves.h"
#include "src/view/play/panel.h"

Cards play_cards(Pool *pool, Confirmation confirmation, gboolean shows_line)
{
    Cards cards = {0};
    Card first = shows_line ? winning_line_card(pool) : game_card(pool, confirmation);
    cards_add(pool, &cards, &first);
    challenge_cards_add_open(pool, &cards, 1);
    return cards;
}

json_t *play_page_json(Pool *pool, Confirmation confirmation)
{
    const PlayBoard *board = play_board(pool);
    if (!board)
        return json_null();
    Cards cards = play_cards(pool, confirmation, FALSE);
    return json_pack("{so so so so}", "cards", cards_json(&cards), "board",
                     play_board_json(pool, board), "panel", play_panel_json(play_panel(pool)),
                     "moves", play_moves_json(play_moves(pool)));
}
