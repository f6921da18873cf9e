/* The Generic Game Format of the GGS server, NBoard and Edax. */
#include "engine/formats/dates.h"
#include "engine/formats/draft/results.h"
#include "engine/formats/notation.h"
#include "engine/formats/types/brackets.h"
#include "engine/formats/types/formats.h"
#include "engine/formats/types/writing.h"

#include <glib/gi18n.h>

enum { SQUARES = 64, EDAX_UNFINISHED = 127 };

/* The properties that the writer makes from the game itself. */
#define GGF_OWN " B BO DATE DT EV GM PB PW RE TAG TY W "
#define NOTE_EVALUATION "EVAL" /* in discs, for whoever moved */

/* GGF's name for a tag, and ours. SGF has other uses for TB and TW. */
static const char *const tag_names[][2] = {
    {"RB", TAG_BLACK_RATING},
    {"RW", TAG_WHITE_RATING},
    {"TB", "BlackClock"},
    {"TW", "WhiteClock"},
};

static const char *other_name(const char *name, int side)
{
    for (gsize i = 0; i < G_N_ELEMENTS(tag_names); i++)
        if (strcmp(name, tag_names[i][side]) == 0)
            return tag_names[i][!side];
    return name;
}

static void read_squares(Span text, Draft *draft)
{
    for (int i = 0; i <= SQUARES; i++) {
        Colour colour = COLOUR_NONE;
        span_skip_space(&text);
        if (!square_read(span_peek(span_take(&text, 1), 0), &colour) ||
            (i == SQUARES && (colour == COLOUR_NONE || !span_is_empty(text)))) {
            draft_fail(draft, "%s", _("its board is not 64 squares and the side to move"));
            return;
        }
        if (i < SQUARES)
            draft->start.cells[i] = (uint8_t)colour;
        else
            draft->start.turn = colour;
    }
    draft->set_up = TRUE;
}

static void read_result(Span text, gboolean edax, Draft *draft)
{
    Span margin = span_take(&text, span_count_until(text, ":"));
    gboolean negative = span_take_byte(&margin, '-');
    span_take_byte(&margin, '+');
    Span amount = margin;
    gboolean level = span_count(margin, "0.") == span_length(margin);
    int discs = span_take_number(&margin);
    if (discs < 0 || (edax && discs == EDAX_UNFINISHED))
        return;

    Colour measured = edax ? draft->start.turn : COLOUR_BLACK;
    draft->winner = level ? WINNER_DRAW : (Winner)(negative ? colour_other(measured) : measured);
    draft->won_by = span_starts(text, ":r")   ? WON_BY_RESIGNATION
                    : span_starts(text, ":t") ? WON_ON_TIME
                                              : WON_UNSTATED;
    /* All the discs go to the winner of a game that was not played out. */
    if (level || discs == SQUARES || span_count(amount, "0123456789.") < span_length(amount))
        return;
    g_autofree char *digits = g_strndup(amount.at, MIN(span_length(amount), SQUARES));
    char shortest[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_printf(draft->score, "%c+%s", "BW"[draft->winner],
                    g_ascii_formatd(shortest, sizeof shortest, "%g", g_ascii_strtod(digits, NULL)));
}

/* Old server games are dated in seconds since 1970. */
static void mend_date(GString *date)
{
    guint64 seconds;
    if (date->len < 9 || !g_ascii_string_to_unsigned(date->str, 10, 0, G_MAXUINT32, &seconds, NULL))
        return;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc((gint64)seconds);
    g_autofree char *day = g_date_time_format(time, "%F");
    g_string_assign(date, day);
}

/* "move/evaluation/seconds". */
static void read_move(Span value, Colour mover, Draft *draft)
{
    static const char *const notes[] = {NULL, NOTE_EVALUATION, NOTE_SECONDS};
    for (gsize i = 0; i == 0 || (i < G_N_ELEMENTS(notes) && !span_is_empty(value)); i++) {
        const char *slash = memchr(value.at, '/', span_length(value));
        Span part = span_trim((Span){value.at, slash ? slash : value.end});
        value.at = slash ? slash + 1 : value.end;
        if (i == 0)
            draft_add_word(draft, part, mover);
        else if (!span_is_empty(part))
            draft_note(draft, notes[i], part, TRUE);
    }
}

static void read_tag(const Part *part, Draft *draft)
{
    Span value = part->value;
    if (part_is(part, "TAG")) {
        g_autofree char *name = brackets_unwrap(&value);
        draft_tag(draft, name, value, TRUE);
    } else if (part_is(part, "TI")) {
        time_control_read(draft, "TI", value, TRUE);
    } else if (part_is(part, "TY")) {
        if (!span_is(value, "8"))
            draft_tag(draft, "TY", value, TRUE);
    } else if (!name_is_among(part->name.text, GGF_OWN) &&
               !(part_is(part, "PC") && span_is(value, "parlour"))) {
        draft_tag(draft, other_name(part->name.text, 0), value, TRUE);
    }
}

static void read_record(Record *record, Draft *draft)
{
    Span name = record_find(record, "GM"), type = record_find(record, "TY");
    Span board = record_find(record, "BO"), sized = board.at ? board : type;
    if (!span_is(name, "othello") && !span_is(name, "reversi"))
        draft_skip(draft, "%s", _("it is not a game that Parlour plays"));
    if (span_count_until(type, "aA") < span_length(type))
        draft_skip(draft, "%s", _("Parlour does not play Reversi for the fewest discs"));
    int size = span_take_number(&sized);
    if (!draft_board(draft, &game_reversi, MAX(size, 0)))
        return;

    if (board.at)
        read_squares(sized, draft);
    brackets_read_fields(record, draft);
    if (!record_find(record, "DATE").at)
        mend_date(draft->fields[FIELD_DATE]);
    read_result(record_find(record, "RE"), span_is(record_find(record, "PC"), "edax"), draft);
    for (const Part *part = record->parts; part < record->parts + record->count; part++) {
        if (part_mover(part) != COLOUR_NONE)
            read_move(part->value, part_mover(part), draft);
        else if (part->kind == PART_VALUE)
            read_tag(part, draft);
    }
}

/* SGF numbers its games, and GGF names them. */
static gboolean recognises(Span text)
{
    Span tree = brackets_find(text, MAX_PREAMBLE);
    Span name = span_after(span_take(&tree, MAX_PREAMBLE), "gm");
    while (name.at && !span_take_byte(&name, '['))
        name = span_after(name, "gm");
    span_skip_space(&name);
    return span_starts(name, "othello") || span_starts(name, "reversi") ||
           (g_ascii_isalpha(span_peek(name, 0)) && span_after(name, "]bo[").at);
}

static void read_file(Span text, Draft *draft)
{
    brackets_read_all(text, read_record, draft);
}

/* Gives the game's TAG_SCORE if RE says all of it. */
static const char *append_result(GString *text, const SavedGame *game, gboolean for_white)
{
    static const char *const causes[] = {"", ":r", ":t"};
    const GameFacts *facts = &game->facts;
    if (facts->winner == WINNER_NONE) {
        g_string_append(text, "RE[?]");
        return NULL;
    }
    const char *tag = notes_find(facts->tags, TAG_SCORE);
    StatedScore stated = score_stated(tag);
    Position end = saved_game_position(game, game->length);
    int score[2];
    position_score(&end, end.winner, score);
    gboolean fits = stated.winner == facts->winner && stated.margin >= 1 && stated.margin < SQUARES;
    double margin = fits                           ? stated.margin
                    : end.winner != WINNER_NONE    ? ABS(score[COLOUR_BLACK] - score[COLOUR_WHITE])
                    : facts->winner == WINNER_DRAW ? 0
                                                   : SQUARES;
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    gboolean negative = facts->winner == (for_white ? WINNER_BLACK : WINNER_WHITE);
    g_string_append_printf(text, "RE[%c%s%s]", negative ? '-' : '+',
                           g_ascii_formatd(number, sizeof number, "%.3f", margin),
                           causes[facts->won_by]);
    return fits && !stated.is_pair ? tag : NULL;
}

static void append_tag(GString *text, const Note *tag, Notes all)
{
    const char *name = other_name(tag->name, 1);
    gint64 seconds = notes_read_seconds(tag->value) / 1000;
    if (strcmp(name, TAG_TIME_CONTROL) == 0 && seconds > 0) {
        if (!notes_find(all, "TI"))
            g_string_append_printf(text, "TI[%02d:%02d]", (int)(seconds / 60), (int)(seconds % 60));
    } else if (name_is_plain(name) && !name_is_among(name, GGF_OWN) &&
               strcmp(other_name(name, 0), tag->name) == 0) {
        brackets_append(text, name, tag->value);
    } else {
        brackets_append_wrapped(text, "TAG", tag);
    }
}

static void append_facts(GString *text, const SavedGame *game, Colour first)
{
    const GameFacts *facts = &game->facts;
    const char *site = notes_find(facts->tags, TAG_SITE), *type = notes_find(facts->tags, "TY");
    if (type && (*type != '8' || strpbrk(type, "aA")))
        type = NULL;
    DateText day = date_text(date_read(facts->date), '.');
    gboolean timed = strlen(day.text) == sizeof day.text - 1 &&
                     g_str_has_prefix(facts->date, day.text) &&
                     facts->date[strlen(day.text)] == '_';
    /* Untranslated: the format's own words. */
    g_string_append(text, "(;GM[Othello]");
    brackets_append(text, "PC", site ? site : "Parlour");
    brackets_append_fields(text, facts, timed ? facts->date : day.text);
    brackets_append(text, "TY", type ? type : "8");
    gboolean edax = site && span_is(span_trim(span_of(site)), "edax");
    const char *score = append_result(text, game, edax && first == COLOUR_WHITE);

    Notes tags = facts->tags;
    for (Note tag; notes_next(&tags, &tag);)
        if (tag.value != site && tag.value != type && tag.value != score)
            append_tag(text, &tag, facts->tags);
}

static void append_figures(GString *text, Notes notes)
{
    const char *figures[] = {notes_find(notes, NOTE_EVALUATION), notes_find(notes, NOTE_SECONDS)};
    for (int i = 0; i < (figures[1] ? 2 : figures[0] ? 1 : 0); i++) {
        g_string_append_c(text, '/');
        writer_escape(text, figures[i] ? figures[i] : "", "]");
    }
}

static guint append(GString *text, const SavedGame *game)
{
    Position start = saved_game_position(game, 0);
    append_facts(text, game, start.turn);
    g_string_append(text, "BO[8 ");
    squares_append(text, &start, "*O-", " ");
    g_string_append_c(text, ']');
    NodeId node = NODE_ROOT;
    for (guint i = 0; i < game->length; i++) {
        Action action = saved_game_action(game, i);
        g_string_append(text, (start.turn + i) % 2 == COLOUR_BLACK ? "B[" : "W[");
        g_string_append(text,
                        action.kind == ACTION_PASS ? "PA" : action_token(&start, action).text);
        if (game->tree) {
            node = game_tree_child(game->tree, node);
            append_figures(text, game_tree_notes(game->tree, node));
        }
        g_string_append_c(text, ']');
    }
    g_string_append(text, ";)\n");
    return writer_losses(game, LOSS_VARIATIONS, " " NOTE_EVALUATION " " NOTE_SECONDS " ");
}

const FileReader reader_ggf = {.recognises = recognises, .read = read_file};
const FileWriter writer_ggf = {"ggf", N_("Generic Game Format"), "ggf",
                               .objection = writer_only_reversi, .append = append};
