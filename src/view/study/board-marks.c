#include "src/view/study/board-marks.h"

#include "src/app/app.h"
#include "src/common/text.h"
#include "src/profile/settings.h"
#include "src/view/study/coach.h"
#include "src/view/study/study-private.h"
#include "src/view/study/words.h"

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
static void mark_fault(StudyBoard *board, const Study *study)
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
    board->signed_point = sign ? point_of(saved_game_action(line, index)) : POINT_NONE;
    board->sign = sign ? sign : "";
    board->better =
        fault && off ? better_point(study, review_turn_start(study->review, index)) : POINT_NONE;
}

/* FALSE if there are none. A variation's stones are numbered from its start, unless all are. */
static gboolean number_stones(const Study *study, guint16 numbers[BOARD_MAX_POINTS])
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

const StudyBoard *study_board(Pool *pool, const Study *study)
{
    StudyBoard *board = pool_zeros(pool, StudyBoard, 1);
    board->position = study_position(study);
    board->actor = position_holder(&board->position, position_actor(&board->position));
    memcpy(board->id.bytes, &study->opened, sizeof study->opened);
    board->editing = study->draft != NULL;
    board->playable = study->draft || board->position.winner == WINNER_NONE;
    board->dots = settings_dots(study->app->settings);
    board->earlier = study->draft ? POINT_NONE : replay_cursor_earlier_stone(&study->cursor);
    guint16 *numbers = pool_zeros(pool, guint16, BOARD_MAX_POINTS);
    board->numbers = number_stones(study, numbers) ? numbers : NULL;
    mark_fault(board, study);
    /* A puzzle's answer may well be among them. */
    if (!study->draft && study->puzzles.stage == PUZZLES_OFF)
        find_labels(&study->cursor, &board->labels);
    return board;
}

static json_t *point_json(const StudyBoard *board, int point)
{
    return point == POINT_NONE
               ? json_null()
               : json_string(action_token(&board->position, (Action){ACTION_POINT, point}).text);
}

json_t *study_board_json(const StudyBoard *board)
{
    const Position *position = &board->position;
    json_t *stones = json_object(), *numbers = json_object(), *labels = json_object();
    for (int point = 0; point < position->size * position->size; point++) {
        Token token = action_token(position, (Action){ACTION_POINT, point});
        if (position->cells[point] != COLOUR_NONE)
            json_object_set_new(stones, token.text,
                                json_string(colour_word(position->cells[point])));
        if (board->numbers && board->numbers[point])
            json_object_set_new(numbers, token.text, json_integer(board->numbers[point]));
        if (*board->labels.texts[point])
            json_object_set_new(labels, token.text, json_string(board->labels.texts[point]));
    }
    return json_pack("{ss si ss ss so so so sb sb sb so so so ss}", "game", position->game->name,
                     "size", position->size, "turn", colour_word(position->turn), "actor",
                     colour_word(board->actor), "stones", stones, "numbers", numbers, "labels",
                     labels, "editing", board->editing, "playable", board->playable, "dots",
                     board->dots, "earlier", point_json(board, board->earlier), "better",
                     point_json(board, board->better), "signed",
                     point_json(board, board->signed_point), "sign", board->sign);
}
