#include "ui/gtk/study/board-marks.h"

#include "src/app/games/computer.h"
#include "src/common/text.h"
#include "ui/gtk/study/coach.h"
#include "ui/gtk/study/narration.h"

#include <string.h>

static int point_of(Action action)
{
    return action.kind == ACTION_COUNT ? POINT_NONE : action.point;
}

/* The first of the computer's stones that was not played. */
static int better_point(const Study *study, guint index)
{
    const Judgement *fault = &study->review->judgements[index];
    Turn played = turn_of_game(study->cursor.game, index);
    Action first = fault->line.actions[0];
    gboolean shared =
        played.length > 1 && fault->line.length > 1 &&
        (action_equal(first, played.actions[0]) || action_equal(first, played.actions[1]));
    return point_of(fault->line.actions[shared]);
}

/* A fault has its sign, and a star on the better move. A puzzle has only the sign. */
static void mark_fault(BoardView *board, const Study *study)
{
    const ReplayCursor *cursor = &study->cursor;
    const Puzzles *puzzles = &study->puzzles;
    gboolean asking = puzzles->stage == PUZZLES_ASKING, off = puzzles->stage == PUZZLES_OFF;
    const Judgement *fault = asking ? &study->review->judgements[puzzles->index]
                             : off  ? coach_fault(study, cursor->ply)
                                    : NULL;
    const char *sign = fault ? fault_sign(fault)
                       : off && !study->draft && cursor->ply > 0
                           ? notes_sign(replay_cursor_notes(cursor))
                           : NULL;
    guint index = asking ? puzzles->index : cursor->ply - 1;
    const SavedGame *line = asking ? cursor->game : replay_cursor_line(cursor);
    board_view_mark_verdict(board, sign ? point_of(saved_game_action(line, index)) : POINT_NONE,
                            sign ? sign : "");
    board_view_mark_hint(board, fault && off
                                    ? better_point(study, review_turn_start(study->review, index))
                                    : POINT_NONE);
}

gboolean study_number_stones(const Study *study, guint16 numbers[BOARD_MAX_POINTS])
{
    const ReplayCursor *cursor = &study->cursor;
    if (study->draft ||
        !(study->numbered || study->set_up || cursor->variation || study_is_advised(study)))
        return FALSE;
    replay_cursor_number(cursor, study->numbered || study->set_up ? 0 : study_own_from(study),
                         numbers);
    return TRUE;
}

/* Where the game branches, each way on has a letter, unless the notes have labels of their own. */
static void find_labels(const ReplayCursor *cursor, Labels *labels)
{
    gboolean any = FALSE;
    Notes notes = replay_cursor_notes(cursor);
    for (Note note; notes_next(&notes, &note);) {
        int point;
        const char *text = note_label(&note, cursor->position.size, &point);
        g_autofree char *clean = text ? text_clean(text) : NULL;
        if (clean)
            g_utf8_strncpy(labels->texts[point], clean, LABEL_CHARACTERS);
        any |= clean != NULL;
    }

    NodeId node = replay_cursor_node(cursor, cursor->ply);
    NodeId child = node == NODE_NONE ? NODE_NONE : game_tree_child(cursor->tree, node);
    if (any || child == NODE_NONE ||
        (game_tree_sibling(cursor->tree, child) == NODE_NONE &&
         node != game_tree_end(cursor->tree)))
        return;
    for (int i = 0; child != NODE_NONE; child = game_tree_sibling(cursor->tree, child), i++) {
        int point = point_of(game_tree_action(cursor->tree, child));
        if (point != POINT_NONE)
            labels->texts[point][0] = i <= 'Z' - 'A' ? (char)('A' + i) : '+';
    }
}

/* A puzzle's answer may well be among them. */
static void mark_labels(BoardView *board, const Study *study)
{
    Labels labels = {0};
    if (!study->draft && study->puzzles.stage == PUZZLES_OFF)
        find_labels(&study->cursor, &labels);
    board_view_set_labels(board, &labels);
}

void board_show_study(BoardView *board, const Study *study)
{
    Position position = study_position(study);
    Hash id = {0};
    memcpy(id.bytes, &study->opened, sizeof study->opened);
    board_view_set_editing(board, study->draft != NULL);
    board_view_set(board, &id, &position, study->draft || position.winner == WINNER_NONE);
    board_view_set_dots(board, settings_dots(study->app->settings));
    board_view_mark_earlier(board, study->draft ? POINT_NONE
                                                : replay_cursor_earlier_stone(&study->cursor));
    guint16 numbers[BOARD_MAX_POINTS];
    board_view_set_numbers(board, study_number_stones(study, numbers) ? numbers : NULL);
    mark_labels(board, study);
    mark_fault(board, study);
}
