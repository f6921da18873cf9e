#include "engine/rules/position.h"

#include "engine/rules/game.h"
#include "engine/rules/translatable.h"

#include <stdio.h>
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

Position position_empty(const Game *game, int size)
{
    Position position = {
        .game = game,
        .size = size,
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
    if (game->start)
        game->start(&position);
    return position;
}

void position_judge(Position *position)
{
    position->game->judge(position);
}

Refusal position_check(const Position *position, Action action)
{
    if (position->winner != WINNER_NONE)
        return REFUSAL_GAME_OVER;
    if (action.kind == ACTION_POINT) {
        if (action.point < 0 || action.point >= position->size * position->size)
            return REFUSAL_OFF_BOARD;
        if (position->cells[action.point] != COLOUR_NONE)
            return REFUSAL_OCCUPIED;
    }
    return position->game->check(position, action);
}

Refusal position_apply(Position *position, Action action)
{
    Refusal refusal = position_check(position, action);
    if (refusal != REFUSAL_NONE)
        return refusal;

    if (action.kind == ACTION_POINT) {
        position->game->place(position, action.point);
        position->last_point = action.point;
    }
    position->turn = colour_other(position->turn);
    return REFUSAL_NONE;
}

static const Action pass = {ACTION_PASS, POINT_NONE};

int position_legal(const Position *position, Action actions[BOARD_MAX_POINTS + 1])
{
    int count = 0;
    for (int point = 0; point < position->size * position->size; point++) {
        Action action = {ACTION_POINT, point};
        if (position_check(position, action) == REFUSAL_NONE)
            actions[count++] = action;
    }
    if (position_check(position, pass) == REFUSAL_NONE)
        actions[count++] = pass;
    return count;
}

bool position_must_pass(const Position *position)
{
    Action actions[BOARD_MAX_POINTS + 1];
    return position_check(position, pass) == REFUSAL_NONE && position_legal(position, actions) == 1;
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

    int empty = position_count(position, COLOUR_NONE);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        score[colour] = position_count(position, colour);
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

/* The C library's tolower follows the locale, and in Turkish "I" is not "i". */
static char lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

Refusal action_parse(const Position *position, const char *text, Action *action)
{
    Token token = {{0}};
    size_t length = strlen(text);
    if (length >= sizeof token.text)
        return REFUSAL_UNREADABLE;
    for (size_t i = 0; i < length; i++)
        token.text[i] = lower(text[i]);

    if (strcmp(token.text, "pass") == 0) {
        *action = pass;
        return REFUSAL_NONE;
    }

    const char *digits = token.text + 1;
    if (length < 2 || length > 3 || token.text[0] < 'a' || token.text[0] > 'z' ||
        strspn(digits, "0123456789") != length - 1)
        return REFUSAL_UNREADABLE;

    int column = token.text[0] - 'a';
    int number = length == 2 ? digits[0] - '0' : (digits[0] - '0') * 10 + digits[1] - '0';
    if (column >= position->size || number < 1 || number > position->size)
        return REFUSAL_OFF_BOARD;

    int row = position->game->rows_from_top ? number - 1 : position->size - number;
    *action = (Action){ACTION_POINT, row * position->size + column};
    return REFUSAL_NONE;
}

Token action_token(const Position *position, Action action)
{
    Token token = {"pass"};
    if (action.kind == ACTION_POINT)
        snprintf(token.text, sizeof token.text, "%c%d", 'a' + action.point % position->size,
                 position_row_number(position, action.point / position->size));
    return token;
}

const char *refusal_text(Refusal refusal)
{
    static const char *const texts[] = {
        [REFUSAL_NONE] = "",
        [REFUSAL_UNREADABLE] = N_("a move is a letter and a number, such as d3"),
        [REFUSAL_OFF_BOARD] = N_("it is off the board"),
        [REFUSAL_GAME_OVER] = N_("the game is over"),
        [REFUSAL_OCCUPIED] = N_("that point is taken"),
        [REFUSAL_NO_FLIP] = N_("it would flip no discs"),
        [REFUSAL_CANNOT_PASS] = N_("only a player with no move may pass"),
    };
    return texts[refusal];
}
