/* Turns games into what the network sees and should say. */
#include "tools/train/lines.h"

#include <math.h>
#include <stdlib.h>

enum { HELD_BACK = 25 }; /* one game in so many */

/* How much of a position's target comes from the searches later in its game. */
static const double lookahead = 0.75;

/* Black's chance at each ply, by temporal differences that stop at a random move. */
static void look_back(const Record *record, const Colour *turns, double *chances)
{
    double later = 0.5;
    bool any_later = false;
    for (int ply = record->length - 1; ply >= 0; ply--) {
        int move = record->plies[ply].move, score = record->plies[ply].score;
        double odds = (turns[ply] == COLOUR_BLACK ? score : -score) / (double)SCORE_UNIT;
        double searched = 1 / (1 + exp(-odds));
        bool stands = !any_later || move & MOVE_STRAYED || abs(score) > MAX_EVALUATION;
        if (!(move & MOVE_UNSEARCHED))
            later = stands ? searched : searched + lookahead * (later - searched);
        any_later |= !(move & MOVE_UNSEARCHED);
        chances[ply] = later;
    }
}

static Lesson *make_lesson(LinesSearcher *searcher, int game, int best, double chance)
{
    const Features *features = &searcher->network.features;
    Lines *board = searcher->worker.board;
    bool listed[CELLS] = {false};
    Moves moves;
    searcher->worker.rules->list(board, 3, &moves);
    for (int i = 0; i < moves.count; i++)
        listed[moves.items[i]] = true;

    lines_moves_all(board, &moves);
    Lesson *lesson = g_malloc(sizeof *lesson + moves.count * sizeof(Sighting));
    *lesson = (Lesson){(float)chance, -1, board->turn, board->state};
    for (int i = 0; i < moves.count; i++) {
        int cell = moves.items[i], any = listed[cell];
        Sighting point = {.listed = listed[cell],
                          .last = lines_offset_kinds(features, board, 1)[cell],
                          .earlier = lines_offset_kinds(features, board, 2)[cell]};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int feature = lines_feature(features, board, cell, direction);
            any |= point.features[direction] = feature ? game * MAX_FEATURES + feature : 0;
        }
        if (cell == best && listed[cell])
            lesson->best = (int16_t)lesson->count;
        if (any)
            lesson->points[lesson->count++] = point;
    }
    return g_realloc(lesson, sizeof *lesson + lesson->count * sizeof(Sighting));
}

static bool study(const Trainer *trainer, const Record *record, GPtrArray *lessons)
{
    Position start = position_empty(trainer->family->games[record->game], record->size);
    Position position = start;
    Colour turns[RECORD_MOVES];
    for (int ply = 0; ply < record->length; ply++) {
        turns[ply] = position.turn;
        Action action = {ACTION_POINT, record->plies[ply].move & MOVE_POINT};
        if (position_apply(&position, action) != REFUSAL_NONE)
            return false;
    }
    double chances[RECORD_MOVES];
    look_back(record, turns, chances);

    LinesSearcher *searcher = trainer->searchers[record->game];
    const Rules *rules = searcher->worker.rules;
    Lines *board = searcher->worker.board;
    trainer->family->set_board(searcher, &start);
    for (int ply = 0; ply < record->length; ply++) {
        int move = record->plies[ply].move, cell = lines_cell(record->size, move & MOVE_POINT);
        bool teaches = !(move & MOVE_STRAYED) && record->plies[ply].score >= -MAX_EVALUATION;
        /* The search evaluates no other positions. */
        if (!(move & MOVE_UNSEARCHED) && rules->duty(board).kind == DUTY_FREE)
            g_ptr_array_add(
                lessons, make_lesson(searcher, record->game, teaches ? cell : CELL_NONE,
                                     turns[ply] == COLOUR_BLACK ? chances[ply] : 1 - chances[ply]));
        rules->play(board, cell);
    }
    return true;
}

bool read_lessons(const Trainer *trainer, FILE *in, GPtrArray *studied, GPtrArray *held)
{
    Record record;
    for (int game = 1; fread(&record, offsetof(Record, plies), 1, in) == 1; game++)
        if (record.game >= MAX_GAMES || !trainer->searchers[record.game] ||
            !game_has_size(trainer->family->games[record.game], record.size) ||
            record.length > RECORD_MOVES ||
            fread(record.plies, sizeof *record.plies, record.length, in) != record.length ||
            !study(trainer, &record, game % HELD_BACK ? studied : held))
            return false;
    return true;
}
