#include "ui/study/board-marks.h"

#include "src/lobby/computer.h"
#include "ui/study/coach.h"
#include "ui/study/narration.h"

#include <string.h>

static int point_of(Action action)
{
    return action.kind == ACTION_COUNT ? POINT_NONE : action.point;
}

/* A fault has its sign, and a star on the better move. A puzzle has only the sign. */
static void mark_fault(BoardView *board, const Study *study)
{
    const Trail *trail = &study->trail;
    gboolean asking = study->puzzles.stage == PUZZLES_ASKING;
    guint ply = asking ? trail->ply + 1 : trail->ply;
    const Judgement *fault =
        asking || study->puzzles.stage == PUZZLES_OFF ? coach_fault(study, ply) : NULL;
    board_view_mark_verdict(board,
                            fault ? point_of(saved_game_action(trail->game, ply - 1)) : POINT_NONE,
                            fault ? fault_sign(fault) : "");
    board_view_mark_hint(board, fault && !asking ? point_of(fault->line[0]) : POINT_NONE);
}

/* A variation's stones are numbered from its start, unless all are. */
static void mark_numbers(BoardView *board, const Study *study)
{
    const Trail *trail = &study->trail;
    if (study->draft || (!study->numbered && !trail->variation)) {
        board_view_set_numbers(board, NULL);
        return;
    }
    guint16 numbers[BOARD_MAX_POINTS];
    trail_number(trail, study->numbered ? 0 : trail->fork, numbers);
    board_view_set_numbers(board, numbers);
}

void board_show_study(BoardView *board, const Study *study)
{
    Position position = study_position(study);
    Hash id = {0};
    memcpy(id.bytes, &study->opened, sizeof study->opened);
    board_view_set_editing(board, study->draft != NULL);
    board_view_set(board, &id, &position, study->draft || position.winner == WINNER_NONE);
    board_view_set_dots(board, lobby_dots(study->lobby));
    board_view_mark_earlier(board, study->draft ? POINT_NONE : trail_earlier_stone(&study->trail));
    mark_numbers(board, study);
    mark_fault(board, study);
}
