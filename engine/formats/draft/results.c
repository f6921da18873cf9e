#include "engine/formats/draft/results.h"

enum { LONGEST_RESULT = 200 };

static gboolean read_pair(Span word, int points[2])
{
    points[COLOUR_BLACK] = span_take_number(&word);
    span_skip_space(&word);
    gsize dash = span_starts(word, "–") ? strlen("–") : span_peek(word, 0) == '-';
    span_take(&word, dash);
    points[COLOUR_WHITE] = span_take_number(&word);
    return dash && points[COLOUR_BLACK] >= 0 && points[COLOUR_WHITE] >= 0 && span_is_empty(word);
}

gboolean score_read(Span word, Winner *winner)
{
    static const char *const draws[] = {"1/2-1/2", "½-½", "½–½", "0.5-0.5", "1/2", "½"};
    int points[2];
    if (read_pair(word, points)) {
        *winner = points[COLOUR_BLACK] > points[COLOUR_WHITE]   ? WINNER_BLACK
                  : points[COLOUR_BLACK] < points[COLOUR_WHITE] ? WINNER_WHITE
                  : points[COLOUR_BLACK] > 0                    ? WINNER_DRAW
                                                                : WINNER_NONE;
        return TRUE;
    }
    gboolean drawn = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(draws); i++)
        drawn |= span_is(word, draws[i]);
    if (!drawn && !span_is(word, "*"))
        return FALSE;
    *winner = drawn ? WINNER_DRAW : WINNER_NONE;
    return TRUE;
}

static gboolean read_words(Span text, Winner *winner)
{
    enum { MOST = 12 };
    /* Untranslated: what files say. */
    static const char *const words[WINNER_NONE][MOST] = {
        {"b", "black", "black wins", "black won", "black win", "黑胜", "黑勝", "黒勝", "黒勝ち",
         "黑方胜", "先手胜", "흑승"},
        {"w", "white", "white wins", "white won", "white win", "白胜", "白勝", "白勝ち", "白方胜",
         "后手胜", "백승"},
        {"draw", "drawn", "jigo", "tie", "和", "和棋", "和局", "平局", "引き分け", "満局",
         "무승부"},
    };
    for (Winner named = WINNER_BLACK; named < WINNER_NONE; named++) {
        for (int i = 0; i < MOST && words[named][i]; i++) {
            if (span_is(text, words[named][i])) {
                *winner = named;
                return TRUE;
            }
        }
    }
    return FALSE;
}

gboolean winner_read(Span text, Winner *winner)
{
    Span number = span_trim(text);
    gboolean negative = span_starts(number, "−") || span_starts(number, "-");
    span_take(&number, !negative ? 0 : *number.at == '-' ? 1 : strlen("−"));
    span_take_byte(&number, '+');
    int size = span_take_number(&number);
    /* A spreadsheet may have made 1.0 of it. */
    if (size < 0 || size > 1 || span_count(number, ".,0") < span_length(number))
        return read_words(span_trim(text), winner);
    *winner = size == 0 ? WINNER_DRAW : negative ? WINNER_WHITE : WINNER_BLACK;
    return TRUE;
}

/* Gives whether the text says no more than it has taken down. */
static gboolean read_result(Draft *draft, Span text)
{
    int points[2];
    if (span_starts(text, "b+") || span_starts(text, "w+")) {
        draft->winner = span_starts(text, "b") ? WINNER_BLACK : WINNER_WHITE;
        span_take(&text, 2);
        draft->won_by = span_starts(text, "r")   ? WON_BY_RESIGNATION
                        : span_starts(text, "t") ? WON_ON_TIME
                                                 : WON_UNSTATED;
        return draft->won_by != WON_UNSTATED || span_is_empty(text);
    }
    if (span_is(text, "0"))
        return winner_read(text, &draft->winner);
    if (score_read(text, &draft->winner))
        return !read_pair(text, points) || points[COLOUR_BLACK] + points[COLOUR_WHITE] <= 1;
    return read_words(text, &draft->winner) || span_is_empty(text) || span_is(text, "?");
}

void result_read(Draft *draft, Span text)
{
    text = span_trim(text);
    if (!read_result(draft, text))
        g_string_append_len(g_string_truncate(draft->score, 0), text.at,
                            (gssize)MIN(span_length(text), LONGEST_RESULT));
}

StatedScore score_stated(const char *text)
{
    StatedScore score = {WINNER_NONE, -1};
    Span all = span_of(text ? text : "");
    int points[2];
    if (read_pair(all, points)) {
        score_read(all, &score.winner);
        score.margin = ABS(points[COLOUR_BLACK] - points[COLOUR_WHITE]);
        score.is_pair = TRUE;
    } else if (span_starts(all, "b+") || span_starts(all, "w+")) {
        score.winner = span_starts(all, "b") ? WINNER_BLACK : WINNER_WHITE;
        span_take(&all, 2);
        if (!span_is_empty(all) && span_count(all, "0123456789.") == span_length(all))
            score.margin = g_ascii_strtod(all.at, NULL);
    }
    return score;
}

gboolean score_is_on_board(const char *text, const Position *end)
{
    int discs[2], points[2];
    if (end->winner == WINNER_NONE || !position_score(end, end->winner, discs))
        return FALSE;
    if (read_pair(span_of(text), points))
        return memcmp(points, discs, sizeof discs) == 0;
    StatedScore stated = score_stated(text);
    return stated.winner == end->winner &&
           stated.margin == ABS(discs[COLOUR_BLACK] - discs[COLOUR_WHITE]);
}

static gboolean is_sgf_result(const char *text)
{
    /* Untranslated: SGF's own words. */
    static const char *const words[] = {"B+F", "W+F", "B+Forfeit", "W+Forfeit", "Void", NULL};
    StatedScore stated = score_stated(text);
    return g_strv_contains(words, text) ||
           (stated.margin >= 0 && !stated.is_pair && strlen(text) < LONGEST_RESULT);
}

gboolean result_append(GString *text, const SavedGame *game)
{
    static const char *const winners[] = {"B+", "W+", "0", "?"};
    static const char *const causes[] = {"", "R", "T"};
    const GameFacts *facts = &game->facts;
    const char *tag = notes_find(facts->tags, TAG_SCORE);
    StatedScore stated = score_stated(tag);
    Position end = saved_game_position(game, game->length);
    gboolean agrees = stated.winner == facts->winner && facts->won_by == WON_UNSTATED;
    if (tag && agrees && is_sgf_result(tag) && !score_is_on_board(tag, &end)) {
        g_string_append(text, tag);
        return TRUE;
    }

    g_string_append(text, winners[facts->winner]);
    g_string_append(text, causes[facts->won_by]);
    int score[2];
    if (end.winner <= WINNER_WHITE && position_score(&end, end.winner, score))
        g_string_append_printf(text, "%d", ABS(score[COLOUR_BLACK] - score[COLOUR_WHITE]));
    else if (agrees && stated.is_pair && facts->winner <= WINNER_WHITE)
        g_string_append_printf(text, "%d", (int)stated.margin);
    return !tag;
}
