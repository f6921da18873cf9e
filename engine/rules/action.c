/* Actions as text, and the words for why one is refused or has ended the game. */
#include "engine/rules/game.h"
#include "engine/rules/translatable.h"

#include <string.h>

/* A word that ends in a colon takes a point or a number. A bare point has no word. */
static const char *const words[] = {
    [ACTION_POINT] = "",       [ACTION_PASS] = "pass",  [ACTION_SWAP] = "swap",
    [ACTION_STAY] = "stay",    [ACTION_ADD2] = "add2",  [ACTION_COUNT] = "count:",
    [ACTION_OFFER] = "offer:", [ACTION_PICK] = "pick:", [ACTION_CLAIM] = "claim",
};

/* The C library's tolower follows the locale, and in Turkish "I" is not "i". */
static char lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* -1 unless the text is one or two digits. */
static int read_number(const char *text)
{
    size_t length = strlen(text);
    if (length < 1 || length > 2 || strspn(text, "0123456789") != length)
        return -1;
    return length == 1 ? text[0] - '0' : (text[0] - '0') * 10 + text[1] - '0';
}

static Refusal read_argument(const Position *position, ActionKind kind, const char *text,
                             Action *action)
{
    if (kind == ACTION_COUNT) {
        if (read_number(text) < 0)
            return REFUSAL_UNREADABLE;
        *action = (Action){kind, read_number(text)};
        return REFUSAL_NONE;
    }

    int number = text[0] >= 'a' && text[0] <= 'z' ? read_number(text + 1) : -1;
    if (number < 0)
        return REFUSAL_UNREADABLE;
    int point = position_point(position, text[0] - 'a', number);
    if (point == POINT_NONE)
        return REFUSAL_OFF_BOARD;
    *action = (Action){kind, point};
    return REFUSAL_NONE;
}

Refusal action_parse(const Position *position, const char *text, Action *action)
{
    Token token = {{0}};
    size_t length = strlen(text);
    if (length >= sizeof token.text)
        return REFUSAL_UNREADABLE;
    for (size_t i = 0; i < length; i++)
        token.text[i] = lower(text[i]);

    for (ActionKind kind = ACTION_PASS; length > 3 && kind <= ACTION_CLAIM; kind++) {
        size_t word = strlen(words[kind]);
        if (strncmp(token.text, words[kind], word) != 0)
            continue;
        if (words[kind][word - 1] == ':')
            return read_argument(position, kind, token.text + word, action);
        if (word == length) {
            *action = (Action){kind, POINT_NONE};
            return REFUSAL_NONE;
        }
    }
    return read_argument(position, ACTION_POINT, token.text, action);
}

/* Without printf, which would take most of the time of listing a large file. */
Token action_token(const Position *position, Action action)
{
    Token token = {{0}};
    size_t length = 0;
    for (const char *letter = words[action.kind]; *letter; letter++)
        token.text[length++] = *letter;
    int number = action.point;
    if (action_places_stone(action) || action.kind == ACTION_OFFER) {
        token.text[length++] = (char)('a' + action.point % position->size);
        number = position_row_number(position, action.point / position->size);
    } else if (action.kind != ACTION_COUNT) {
        return token;
    }
    if (number >= 10)
        token.text[length++] = (char)('0' + number / 10 % 10);
    token.text[length] = (char)('0' + number % 10);
    return token;
}

Action action_at(const Position *position, int point)
{
    Phase phase = position_phase(position);
    if (phase == PHASE_OFFER || phase == PHASE_PICK)
        return (Action){phase == PHASE_OFFER ? ACTION_OFFER : ACTION_PICK, point};
    return (Action){ACTION_POINT, point};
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
        [REFUSAL_EARLY_PASS] = N_("nobody may pass during the opening"),
        [REFUSAL_DOUBLE_THREE] = N_("a double three is forbidden for Black"),
        [REFUSAL_DOUBLE_FOUR] = N_("a double four is forbidden for Black"),
        [REFUSAL_OVERLINE] = N_("an overline, six or more in a row, is forbidden for Black"),
        [REFUSAL_NO_FOUL] = N_("the last move was not a foul"),
        [REFUSAL_NOT_CENTRE] = N_("the first stone goes on the centre"),
        [REFUSAL_TOO_FAR] = N_("the opening rule puts this stone nearer the centre"),
        [REFUSAL_TOO_NEAR] = N_("the opening rule puts this stone further from the centre"),
        [REFUSAL_DICTATED] = N_("the opening plays this move itself"),
        [REFUSAL_STONE_DUE] = N_("a stone is to be placed now"),
        [REFUSAL_CHOICE_DUE] = N_("the colours are to be chosen first, with “stay” or “swap”"),
        [REFUSAL_COUNT_DUE] = N_("the number of fifth moves comes first, as in “count:2”"),
        [REFUSAL_OFFER_DUE] = N_("fifth moves are to be offered now, as in “offer:h10”"),
        [REFUSAL_PICK_DUE] = N_("one of the offers is to be picked now, as in “pick:h10”"),
        [REFUSAL_BAD_COUNT] = N_("the opening does not allow that number of fifth moves"),
        [REFUSAL_OFFERED] = N_("that point is offered already"),
        [REFUSAL_SYMMETRIC] = N_("it mirrors a point that is offered already"),
        [REFUSAL_NOT_OFFERED] = N_("that point was not offered"),
    };
    return texts[refusal];
}

const char *position_finish_text(const Position *position)
{
    static const char *const texts[] = {
        [FINISH_NONE] = N_("The game has not ended"),
        [FINISH_COUNT] = N_("Neither player can move"),
        [FINISH_CAPTURES] = N_("Five pairs captured"),
        [FINISH_FULL] = N_("The board is full"),
        [FINISH_PASSES] = N_("Both players passed"),
    };
    static const char *const fouls[] = {
        N_("Black made a double three"),
        N_("Black made a double four"),
        N_("Black made an overline"),
    };
    if (position->finish == FINISH_ROW)
        return position->game->row_text;
    if (position->finish == FINISH_FOUL)
        return fouls[position->foul - REFUSAL_DOUBLE_THREE];
    return texts[position->finish];
}
