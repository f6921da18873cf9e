/* The records of China's computer game contests:
 * {[C6][first player][second player][result][time and place][event];B(J,10);W(I,11)MARK[1]} */
#include "engine/formats/draft/results.h"
#include "engine/formats/types/formats.h"

#include <glib/gi18n.h>

enum { GAME, FIRST, SECOND, RESULT, TIME_AND_PLACE, EVENT, HEADINGS };
enum { FIVE_SIZE = 15 };

/* Takes "[text]", if that is next. */
static gboolean take_heading(Span *text, Span *heading)
{
    if (!span_take_byte(text, '['))
        return FALSE;
    *heading = span_trim(span_take(text, span_count_until(*text, "]\r\n")));
    return span_take_byte(text, ']');
}

static gboolean recognises(Span text)
{
    /* A comment in another format may quote a record, so it must come before any bracket. */
    Span head = span_take(&text, MAX_PREAMBLE);
    Span game = {head.at + span_count_until(head, "{[("), head.end};
    return span_starts(game, "{[c5]") || span_starts(game, "{[c6]");
}

static void read_headings(const Span *headings, Draft *draft)
{
    if (span_is(headings[GAME], "c6"))
        draft_board(draft, &game_connect6, game_connect6.size);
    else if (span_is(headings[GAME], "c5"))
        draft_board(draft, NULL, FIVE_SIZE);
    else
        draft_skip(draft, "%s", _("it is not a game that Parlour plays"));
    draft_set_field(draft, FIELD_BLACK, headings[FIRST], FALSE);
    draft_set_field(draft, FIELD_WHITE, headings[SECOND], FALSE);
    draft_set_field(draft, FIELD_EVENT, headings[EVENT], FALSE);
    result_read(draft, headings[RESULT]);

    Span place = headings[TIME_AND_PLACE];
    Span time = span_take(&place, span_count(place, "0123456789.-/: "));
    draft_set_field(draft, FIELD_DATE, time, FALSE);
    draft_tag(draft, TAG_SITE, place, FALSE);
}

/* "B(J,10)", and perhaps "MARK[1]". Some programs put the player's name for the colour. */
static void read_move(Span text, Draft *draft)
{
    Span whole = text, mover = span_trim(span_take(&text, span_count_until(text, "(")));
    Colour colour = span_is(mover, "b")   ? COLOUR_BLACK
                    : span_is(mover, "w") ? COLOUR_WHITE
                                          : COLOUR_NONE;
    span_take(&text, 1);
    span_skip_space(&text);
    char letter = g_ascii_tolower(span_peek(span_take(&text, 1), 0));
    int number = span_take_byte(&text, ',') ? span_take_number(&text) : -1;
    gboolean sound = g_ascii_islower(letter) && number >= 0 && span_take_byte(&text, ')');
    span_skip_space(&text);
    Span mark = {NULL, NULL};
    if (span_starts(text, "mark")) {
        span_take(&text, strlen("mark"));
        sound &= take_heading(&text, &mark);
    }
    int point = sound ? position_point(&draft->start, letter - 'a', number) : POINT_NONE;
    if (!sound || !span_is_empty(text))
        draft_misread(draft, whole, REFUSAL_UNREADABLE);
    else if (point == POINT_NONE)
        draft_misread(draft, whole, REFUSAL_OFF_BOARD);
    else
        draft_add(draft, (Action){ACTION_POINT, point}, colour);
    if (mark.at)
        draft_note(draft, "MARK", mark, FALSE);
}

static void read_game(Span *text, Draft *draft)
{
    Span headings[HEADINGS] = {{NULL, NULL}}, heading;
    for (int i = 0; take_heading(text, &heading); i++)
        if (i < HEADINGS)
            headings[i] = heading;
    read_headings(headings, draft);

    Span moves = span_take(text, span_count_until(*text, "{}"));
    if (span_peek(*text, 0) != '}')
        draft_cut_short(draft);
    while (!span_is_empty(moves) && !draft->fault) {
        Span move = span_trim(span_take(&moves, span_count_until(moves, ";")));
        span_take(&moves, 1);
        if (!span_is_empty(move))
            read_move(move, draft);
    }
    draft_finish(draft);
}

static void read_file(Span text, Draft *draft)
{
    while (!draft_is_full(draft) && (text = span_after(text, "{[")).at) {
        text.at--;
        read_game(&text, draft);
    }
}

const FileReader reader_contest = {
    .recognises = recognises, .read = read_file, .charset = "GB2312"};
