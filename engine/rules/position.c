#include "engine/rules/position.h"

#include "engine/rules/game.h"
#include "engine/rules/opening.h"

#include <string.h>

const char *colour_word(Colour colour)
{
    static const char *const words[] = {"black", "white", "none"};
    return words[colour];
}

const char *winner_word(Winner winner)
{
    static const char *const words[] = {"black", "white", "draw", "none"};
    return words[winner];
}

const char *phase_word(Phase phase)
{
    static const char *const words[] = {"move", "choose", "count", "offer", "pick", "over"};
    return words[phase];
}

Position position_empty(const Game *game, int size)
{
    Position position = {
        .game = game,
        .size = size,
        .opening = &opening_free,
        .turn = COLOUR_BLACK,
        .winner = WINNER_NONE,
        .last_point = POINT_NONE,
        .line = {POINT_NONE, POINT_NONE},
    };
    memset(position.cells, COLOUR_NONE, sizeof position.cells);
    return position;
}

Position position_start(const Game *game, int size)
{
    Position position = position_empty(game, size);
    position.opening = game->openings[0];
    if (game->start)
        game->start(&position);
    return position;
}

void position_judge(Position *position)
{
    position->stones = position->size * position->size - position_count(position, COLOUR_NONE);
    position->game->judge(position);
}

Colour position_actor(const Position *position)
{
    const Stage *stage = opening_stage(position);
    return position_holder(position, stage ? stage->actor : position->turn);
}

Phase position_phase(const Position *position)
{
    if (position->winner != WINNER_NONE)
        return PHASE_OVER;
    const Stage *stage = opening_stage(position);
    return stage ? stage->phase : PHASE_MOVE;
}

Refusal position_foul_at(const Position *position, int point)
{
    return position->game->foul ? position->game->foul(position, point) : REFUSAL_NONE;
}

bool position_is_forbidden(const Position *position, int point)
{
    return position->winner == WINNER_NONE && !position->claim_fouls &&
           position->cells[point] == COLOUR_NONE &&
           position_foul_at(position, point) != REFUSAL_NONE;
}

bool position_may_claim(const Position *position)
{
    return position->claim_fouls && position->winner == WINNER_NONE &&
           position->turn == COLOUR_WHITE && (position->passes == 0 || position->overline) &&
           !opening_stage(position);
}

static Refusal check_point(const Position *position, int point)
{
    if (point < 0 || point >= position->size * position->size)
        return REFUSAL_OFF_BOARD;
    return position->cells[point] == COLOUR_NONE ? REFUSAL_NONE : REFUSAL_OCCUPIED;
}

Refusal position_check(const Position *position, Action action)
{
    if (position->winner != WINNER_NONE)
        return REFUSAL_GAME_OVER;
    if (action.kind == ACTION_CLAIM)
        return position->foul != REFUSAL_NONE ? REFUSAL_NONE : REFUSAL_NO_FOUL;

    Refusal refusal = REFUSAL_NONE;
    if (action_places_stone(action) || action.kind == ACTION_OFFER)
        refusal = check_point(position, action.point);
    if (refusal == REFUSAL_NONE && action.kind == ACTION_PASS)
        refusal = position->game->check(position, action);
    if (refusal == REFUSAL_NONE)
        refusal = opening_check(position, action);
    if (refusal != REFUSAL_NONE || action.kind != ACTION_POINT)
        return refusal;

    refusal = position->game->check(position, action);
    if (refusal == REFUSAL_NONE && !position->claim_fouls)
        refusal = position_foul_at(position, action.point);
    return refusal;
}

/* `foul` is that of the action being made. */
static void note_foul(Position *position, Refusal foul)
{
    position->overline |= foul == REFUSAL_OVERLINE;
    bool stands = position->overline && position->turn == COLOUR_BLACK;
    position->foul = foul == REFUSAL_NONE && stands ? REFUSAL_OVERLINE : foul;
}

static void place_stone(Position *position, int point)
{
    const Game *game = position->game;
    note_foul(position, position->claim_fouls ? position_foul_at(position, point) : REFUSAL_NONE);
    position->last_point = point;
    position->passes = 0;
    position->stones++;
    game->place(position, point);
    if (!game->moves_again || !game->moves_again(position))
        position->turn = colour_other(position->turn);
}

static void pass_turn(Position *position)
{
    note_foul(position, REFUSAL_NONE);
    position->turn = colour_other(position->turn);
    if (++position->passes == 2) {
        position->winner = WINNER_DRAW;
        position->finish = FINISH_PASSES;
    }
}

static void uphold_foul(Position *position)
{
    position->winner = (Winner)position->turn;
    position->finish = FINISH_FOUL;
}

Refusal position_apply(Position *position, Action action)
{
    Refusal refusal = position_check(position, action);
    if (refusal != REFUSAL_NONE)
        return refusal;

    if (action_places_stone(action))
        place_stone(position, action.point);
    else if (action.kind == ACTION_PASS)
        pass_turn(position);
    else if (action.kind == ACTION_CLAIM)
        uphold_foul(position);
    opening_advance(position, action);
    return REFUSAL_NONE;
}

Refusal position_apply_or_foul(Position *position, Action action)
{
    Refusal refusal = position_apply(position, action);
    if (refusal == REFUSAL_EARLY_PASS && !opening_stage(position)) {
        pass_turn(position);
        return REFUSAL_NONE;
    }
    if (refusal < REFUSAL_DOUBLE_THREE || refusal > REFUSAL_OVERLINE)
        return refusal;

    place_stone(position, action.point);
    position->foul = refusal;
    uphold_foul(position);
    return REFUSAL_NONE;
}

static int add_if_legal(const Position *position, Action action, Action *actions, int count)
{
    if (position_check(position, action) == REFUSAL_NONE)
        actions[count++] = action;
    return count;
}

int position_legal(const Position *position, Action actions[MAX_ACTIONS])
{
    static const ActionKind pointed[] = {ACTION_POINT, ACTION_OFFER, ACTION_PICK};
    static const ActionKind plain[] = {ACTION_PASS, ACTION_STAY, ACTION_SWAP, ACTION_ADD2,
                                       ACTION_CLAIM};
    bool opening = opening_stage(position);
    int count = 0;
    for (size_t i = 0; i < (opening ? sizeof pointed / sizeof *pointed : 1); i++)
        for (int point = 0; point < position->size * position->size; point++)
            count = add_if_legal(position, (Action){pointed[i], point}, actions, count);
    for (size_t i = 0; i < sizeof plain / sizeof *plain; i++)
        count = add_if_legal(position, (Action){plain[i], POINT_NONE}, actions, count);
    for (int number = 1; opening && number <= MAX_OFFERS; number++)
        count = add_if_legal(position, (Action){ACTION_COUNT, number}, actions, count);
    return count;
}

bool position_must_pass(const Position *position)
{
    if (position->foul != REFUSAL_NONE ||
        position_check(position, (Action){ACTION_PASS, POINT_NONE}) != REFUSAL_NONE)
        return false;
    for (int point = 0; point < position->size * position->size; point++)
        if (position_check(position, (Action){ACTION_POINT, point}) == REFUSAL_NONE)
            return false;
    return true;
}

int position_count(const Position *position, Colour colour)
{
    int count = 0;
    for (int point = 0; point < position->size * position->size; point++)
        count += position->cells[point] == colour;
    return count;
}

bool position_score(const Position *position, Winner winner, int score[2])
{
    if (!position->game->counts_stones)
        return false;

    bool on_board = winner == position->winner || winner == WINNER_NONE;
    int empty = on_board ? position_count(position, COLOUR_NONE) : position->size * position->size;
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        score[colour] = on_board ? position_count(position, colour) : 0;
        if (winner == (Winner)colour)
            score[colour] += empty;
        else if (winner == WINNER_DRAW)
            score[colour] += empty / 2;
    }
    return true;
}

int position_row_number(const Position *position, int row)
{
    return position->game->rows_from_top ? row + 1 : position->size - row;
}

int position_point(const Position *position, int column, int number)
{
    if (column >= position->size || number < 1 || number > position->size)
        return POINT_NONE;
    int row = position->game->rows_from_top ? number - 1 : position->size - number;
    return row * position->size + column;
}

int point_mirrored(int size, int point, int symmetry)
{
    int column = symmetry & 1 ? size - 1 - point % size : point % size;
    int row = symmetry & 2 ? size - 1 - point / size : point / size;
    return symmetry & 4 ? column * size + row : row * size + column;
}
