#include "src/view/play/board.h"

#include "src/app/app.h"
#include "src/app/assistant/assistant.h"
#include "src/app/games/games.h"
#include "src/view/play/seats.h"

#include <glib/gi18n.h>

/* The first stone of a turn that has two, if the second was the last action. */
static int earlier_stone(const Match *match)
{
    int ply = match_ply(match);
    if (!match_position(match)->game->moves_again || ply < 2)
        return POINT_NONE;
    int point = match_action(match, ply - 1).point;
    return match_mover(match, ply - 1) == match_mover(match, ply) ? point : POINT_NONE;
}

static void add_hint(Pool *pool, PlayBoard *board)
{
    Assistant *assistant = pool_app(pool)->assistant;
    const SearchResult *hint = assistant_hint(assistant);
    board->has_hint = hint != NULL;
    board->hint = hint && hint->action.kind != ACTION_COUNT ? hint->action.point : POINT_NONE;
    if (assistant_winning_hint(assistant))
        board->winning_line = pool_take(pool, g_memdup2(hint, sizeof *hint));
}

const PlayBoard *play_board(Pool *pool)
{
    App *app = pool_app(pool);
    const Session *session = games_session(app->games);
    if (!session)
        return NULL;
    const Match *match = session_match(session);
    Moment moment = session_moment(session);
    PlayBoard *board = pool_zeros(pool, PlayBoard, 1);
    board->status = play_status(app);
    board->moment = pool_take(pool, moment_text(&moment));
    board->position = *match_position(match);
    board->earlier = earlier_stone(match);
    board->dots = settings_dots(app->settings);
    add_hint(pool, board);

    Phase phase = position_phase(&board->position);
    if (board->status.my_turn && (phase == PHASE_CHOOSE || phase == PHASE_COUNT))
        board->choose_first = _("First choose with the buttons above the board.");
    if (board->status.my_turn && board->status.shared) {
        SeatView mover = play_seat(pool, session_seat(session));
        board->keys = mover.key_set;
        /* Translators: a name, and keys such as "W A S D and Space". */
        board->whose_keys = pool_printf(pool, _("%s is to play, with %s."), mover.name, mover.keys);
    }
    return board;
}

Request play_board_request(Pool *pool, const PlayBoard *board, int point)
{
    Token token = action_token(&board->position, action_at(&board->position, point));
    return (Request){"move-in", {pool_text(pool, token.text), board->moment}};
}
