#include "engine/formats/dates.h"

#include "engine/formats/span.h"

enum { PARTS = 3, MONTHS = 12, YEAR_DIGITS = 4, PACKED_DIGITS = 8 };

typedef struct {
    int value;    /* 0 for "??" */
    gsize digits; /* 0 for the name of a month */
} Part;

static int month_named(Span word)
{
    static const char *const names[MONTHS] = {"january",   "february", "march",    "april",
                                              "may",       "june",     "july",     "august",
                                              "september", "october",  "november", "december"};
    for (int month = 0; month < MONTHS && span_length(word) >= 3; month++)
        if (g_ascii_strncasecmp(names[month], word.at, span_length(word)) == 0)
            return month + 1;
    return 0;
}

static void skip_marks(Span *text)
{
    static const char *const marks[] = {"年", "月", "日", "년", "월", "일",
                                        "-",  ".",  "/",  ",",  " "};
    for (gsize i = 0; i < G_N_ELEMENTS(marks);) {
        gboolean found = span_starts(*text, marks[i]);
        text->at += found ? strlen(marks[i]) : 0;
        i = found ? 0 : i + 1;
    }
}

/* Takes a number or a month, unless it begins a time of day. */
static gboolean take_part(Span *text, Part *part)
{
    Span rest = *text, word = {rest.at, rest.at};
    while (g_ascii_isalpha(span_peek(rest, 0)))
        word.end = ++rest.at;
    *part = (Part){month_named(word), 0};
    if (span_is_empty(word)) {
        Span digits = span_take(&rest, span_count(rest, *rest.at == '?' ? "?" : "0123456789"));
        part->digits = span_length(digits);
        part->value = part->digits <= YEAR_DIGITS ? span_take_number(&digits) : 0;
        part->value = MAX(part->value, 0);
    }
    if ((part->value == 0 && part->digits == 0) || span_peek(rest, 0) == ':')
        return FALSE;
    *text = rest;
    skip_marks(text);
    return TRUE;
}

static GameDate checked(int year, int month, int day, gboolean whole)
{
    GameDate date = {year};
    if (year > 0 && month <= MONTHS)
        date.month = month;
    if (date.month && day <= 31 && g_date_valid_dmy((GDateDay)day, month, (GDateYear)year))
        date.day = day;
    date.whole = whole && date.month == month && date.day == day;
    return date;
}

/* With full stops the day comes first everywhere; with slashes, not in America. */
static GameDate year_last(const Part parts[PARTS], gboolean dotted, gboolean whole)
{
    int first = parts[0].value, second = parts[1].value, year = parts[2].value;
    if (parts[0].digits == 0 || (parts[1].digits > 0 && second > MONTHS))
        return checked(year, first, second, whole);
    if (parts[1].digits == 0 || dotted || first > MONTHS || first == second)
        return checked(year, second, first, whole);
    return checked(year, 0, 0, FALSE);
}

static GameDate read_at(Span text)
{
    Part parts[PARTS] = {{0}};
    gsize digits = span_count(text, "0123456789");
    if (digits == PACKED_DIGITS) {
        Span year = span_take(&text, YEAR_DIGITS), month = span_take(&text, 2);
        Span day = span_take(&text, 2);
        GameDate date = checked(span_take_number(&year), span_take_number(&month),
                                span_take_number(&day), span_is_empty(text));
        return date.day ? date : (GameDate){0};
    }

    gboolean dotted = span_peek(text, digits) == '.';
    int count = 0;
    while (count < PARTS && take_part(&text, &parts[count]))
        count++;
    gboolean whole = span_is_empty(text);
    if (count > 0 && parts[0].digits == YEAR_DIGITS)
        return checked(parts[0].value, count > 1 ? parts[1].value : 0,
                       count > 2 ? parts[2].value : 0, whole);
    if (count > 1 && parts[1].digits == YEAR_DIGITS)
        return checked(parts[1].value, parts[0].value, 0, whole && count == 2);
    if (count > 2 && parts[2].digits == YEAR_DIGITS)
        return year_last(parts, dotted, whole);
    return (GameDate){0};
}

GameDate date_read(const char *text)
{
    Span all = span_trim(span_of(text));
    for (Span rest = all; !span_is_empty(rest);) {
        GameDate date = read_at(rest);
        date.whole &= rest.at == all.at;
        if (date.year || date.whole)
            return date;
        gboolean digit = g_ascii_isdigit(*rest.at), letter = g_ascii_isalpha(*rest.at);
        do
            rest.at++;
        while (digit ? g_ascii_isdigit(span_peek(rest, 0))
                     : letter && g_ascii_isalpha(span_peek(rest, 0)));
    }
    return (GameDate){.whole = span_is_empty(all)};
}

DateText date_text(GameDate date, char separator)
{
    DateText written;
    g_snprintf(written.text, sizeof written.text, "%04d%c%02d%c%02d", date.year,
               date.month ? separator : '\0', date.month, date.day ? separator : '\0', date.day);
    return date.year ? written : (DateText){""};
}
