/* Tables with a game in each row, under a heading that has a column of moves. Commas, semicolons or
 * tabs may stand between the cells. */
#include "engine/formats/draft/results.h"
#include "engine/formats/moves.h"
#include "engine/formats/notation.h"
#include "engine/formats/types/formats.h"
#include "engine/formats/types/survey.h"

#include <csv.h>
#include <glib/gi18n.h>

enum { MOST_COLUMNS = 256, LONGEST_ROW = 256 * 1024, CHUNK = 4096, LINES_ABOVE = 20, NONE = -1 };

typedef enum {
    COLUMN_BLACK = FIELD_BLACK,
    COLUMN_WHITE = FIELD_WHITE,
    COLUMN_EVENT = FIELD_EVENT,
    COLUMN_DATE = FIELD_DATE,
    COLUMN_MOVES,
    COLUMN_WINNER,
    COLUMN_RESULT,
    COLUMN_GAME,
    COLUMN_SIZE,
    COLUMN_ROUND,
    COLUMN_SITE,
    COLUMN_TITLE,
    COLUMN_BLACK_RATING,
    COLUMN_WHITE_RATING,
    COLUMNS,
} Column;

/* Untranslated: what files say, without case, spaces or underscores. An earlier name is taken
 * before a later one. */
static const char *const headings[COLUMNS] = {
    [COLUMN_BLACK] = " black blackplayer blackname playerblack ",
    [COLUMN_WHITE] = " white whiteplayer whitename playerwhite ",
    [COLUMN_EVENT] = " event tournament tournamentname ",
    [COLUMN_DATE] = " date year ",
    [COLUMN_MOVES] = " transcript gamemoves movelist movesequence sequence moves ",
    [COLUMN_WINNER] = " winner ",
    [COLUMN_RESULT] = " result score ",
    [COLUMN_GAME] = " rule rules variant game ",
    [COLUMN_SIZE] = " size boardsize ",
    [COLUMN_ROUND] = " round ",
    [COLUMN_SITE] = " site place ",
    [COLUMN_TITLE] = " name title ",
    [COLUMN_BLACK_RATING] = " blackrating blackelo ",
    [COLUMN_WHITE_RATING] = " whiterating whiteelo ",
};

typedef struct {
    Draft *draft; /* NULL while the heading is looked for */
    GString *row; /* the cells so far, one after another */
    gsize ends[MOST_COLUMNS];
    int count;
    gsize quiet; /* bytes since the last row ended */

    GPtrArray *names; /* of the columns; empty until the heading is read */
    int places[COLUMNS];
    gboolean reversi; /* whether the last game was */
} Table;

static Span cell(const Table *table, int place)
{
    if (place == NONE || place >= table->count)
        return span_of("");
    const char *row = table->row->str;
    return span_trim((Span){row + (place ? table->ends[place - 1] : 0), row + table->ends[place]});
}

static Span column(const Table *table, Column wanted)
{
    return cell(table, table->places[wanted]);
}

static void read_heading(Table *table)
{
    enum { LONGEST_NAME = 64 };
    const char *best[COLUMNS] = {NULL};
    for (int place = 0; place < table->count; place++) {
        Span name = cell(table, place);
        name = span_take(&name, LONGEST_NAME);
        g_ptr_array_add(table->names, g_strndup(name.at, span_length(name)));
        g_autoptr(GString) key = g_string_new(" ");
        for (; !span_is_empty(name); name.at++)
            if (!span_count(name, " _-"))
                g_string_append_c(key, g_ascii_tolower(*name.at));
        g_string_append_c(key, ' ');
        for (Column kind = 0; kind < COLUMNS; kind++) {
            const char *found = strstr(headings[kind], key->str);
            if (found && (!best[kind] || found < best[kind])) {
                best[kind] = found;
                table->places[kind] = place;
            }
        }
    }
}

/* Gives whether the row names its game. */
static gboolean read_board(Table *table)
{
    Draft *draft = table->draft;
    Span name = column(table, COLUMN_GAME), digits = column(table, COLUMN_SIZE);
    g_autofree char *word = g_strndup(name.at, span_length(name));
    const Game *game = span_is(name, "othello") ? &game_reversi : game_find(word);
    if (!game && !g_ascii_isdigit(*word))
        game = rule_read(draft, name);
    int size = span_take_number(&digits);
    FileHints hints = {game ? game : draft->hints.game, size > 0 ? size : draft->hints.size};

    Survey survey;
    survey_start(&survey);
    survey_add(&survey, column(table, COLUMN_MOVES));
    Guess guess = survey_guess(&survey, &hints, table->reversi);
    table->reversi = guess.game == &game_reversi;
    draft_guessed_board(draft, &guess);
    return game && (game_find(word) || game == &game_reversi || !rule_says_more(name));
}

/* Gives whether the winner's cell was understood. It may hold a player's name. */
static gboolean read_winner(const Table *table)
{
    Draft *draft = table->draft;
    Span result = column(table, COLUMN_RESULT), winner = column(table, COLUMN_WINNER);
    if (!winner_read(result, &draft->winner))
        result_read(draft, result);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        Span name = column(table, (Column)colour);
        if (!span_is_empty(name) && span_length(name) == span_length(winner) &&
            memcmp(name.at, winner.at, span_length(name)) == 0) {
            draft->winner = (Winner)colour;
            return TRUE;
        }
    }
    return winner_read(winner, &draft->winner) || score_read(winner, &draft->winner);
}

static void read_game(Table *table)
{
    static const char *const tags[COLUMNS] = {
        [COLUMN_ROUND] = TAG_ROUND,
        [COLUMN_SITE] = TAG_SITE,
        [COLUMN_TITLE] = TAG_TITLE,
        [COLUMN_BLACK_RATING] = TAG_BLACK_RATING,
        [COLUMN_WHITE_RATING] = TAG_WHITE_RATING,
    };
    Draft *draft = table->draft;
    gboolean used[COLUMNS] = {[COLUMN_MOVES] = TRUE, [COLUMN_RESULT] = TRUE, [COLUMN_SIZE] = TRUE};
    used[COLUMN_GAME] = read_board(table);
    used[COLUMN_WINNER] = read_winner(table);
    for (Field field = 0; field < FIELDS; field++) {
        draft_set_field(draft, field, column(table, (Column)field), FALSE);
        used[field] = TRUE;
    }
    for (int place = 0; place < table->count; place++) {
        Column kind = 0;
        while (kind < COLUMNS && table->places[kind] != place)
            kind++;
        if (place >= (int)table->names->len && !span_is_empty(cell(table, place)))
            draft_fail(draft, "%s", _("its row has more cells than the heading"));
        else if (place < (int)table->names->len && (kind == COLUMNS || !used[kind]))
            draft_tag(draft, kind < COLUMNS && tags[kind] ? tags[kind] : table->names->pdata[place],
                      cell(table, place), FALSE);
    }
    if (span_is_empty(column(table, COLUMN_MOVES)))
        draft_skip(draft, "%s", _("its row has no moves"));
    for (Span moves = column(table, COLUMN_MOVES), word; moves_next(&moves, &word) != WORD_END;)
        if (!score_read(word, &draft->winner))
            draft_add_word(draft, word, COLOUR_NONE);
    draft_finish(draft);
}

static void on_cell(void *text, size_t length, void *data)
{
    Table *table = data;
    if (table->count == MOST_COLUMNS && table->draft && table->names->len > 0 && length > 0)
        draft_fail(table->draft, _("its row has more than %d cells"), MOST_COLUMNS);
    if (table->count == MOST_COLUMNS)
        return;
    if (length > 0)
        g_string_append_len(table->row, text, (gssize)length);
    table->ends[table->count++] = table->row->len;
}

static gboolean repeats_heading(const Table *table)
{
    Span moves = column(table, COLUMN_MOVES);
    const char *name = table->names->pdata[table->places[COLUMN_MOVES]];
    return span_length(moves) == strlen(name) && memcmp(moves.at, name, strlen(name)) == 0;
}

static void on_row(int end, void *data)
{
    Table *table = data;
    Span all = {table->row->str, table->row->str + table->row->len};
    if (table->names->len == 0)
        read_heading(table);
    else if (table->draft && table->places[COLUMN_MOVES] != NONE &&
             span_count(all, " \t\x1a") < span_length(all) && !repeats_heading(table) &&
             !draft_is_full(table->draft))
        read_game(table);
    g_string_truncate(table->row, 0);
    table->count = 0;
    table->quiet = 0;
}

static int is_space(unsigned char byte)
{
    return byte == ' ';
}

/* With no draft, it reads only a heading. Gives whether that has moves and another column. */
static gboolean read_table(Span text, char separator, Draft *draft)
{
    g_autoptr(GString) row = g_string_new(NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Table table = {draft, row, .names = names};
    for (Column kind = 0; kind < COLUMNS; kind++)
        table.places[kind] = NONE;
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_space);
    csv_set_blk_size(&parser, CHUNK);

    gboolean sound = TRUE;
    while (sound && !span_is_empty(text) && !(draft && draft_is_full(draft))) {
        Span chunk = span_take(&text, CHUNK);
        table.quiet += CHUNK;
        sound = table.quiet <= LONGEST_ROW &&
                csv_parse(&parser, chunk.at, span_length(chunk), on_cell, on_row, &table) ==
                    span_length(chunk);
    }
    if (sound) {
        csv_fini(&parser, on_cell, on_row, &table);
    } else if (draft) {
        draft_fail(draft, "%s",
                   _("its row is too long or has an open quotation mark, and reading stopped"));
        draft_finish(draft);
    }
    csv_free(&parser);
    return table.places[COLUMN_MOVES] != NONE && names->len > 1;
}

/* Moves `text` to the heading, and gives what stands between its cells; 0 if there is none. */
static char find_heading(Span *text)
{
    Span head = span_take(&(Span){text->at, text->end}, MAX_PREAMBLE);
    for (int lines = 0; lines < LINES_ABOVE && !span_is_empty(head); lines++) {
        Span line = span_take_line(&head);
        for (const char *separator = ",;\t"; *separator; separator++) {
            if (memchr(line.at, *separator, span_length(line)) &&
                read_table(line, *separator, NULL)) {
                text->at = line.at;
                return *separator;
            }
        }
    }
    return '\0';
}

static gboolean recognises(Span text)
{
    return find_heading(&text) != '\0';
}

static void read_file(Span text, Draft *draft)
{
    char separator = find_heading(&text);
    if (separator)
        read_table(text, separator, draft);
}

const FileReader reader_table = {.recognises = recognises, .read = read_file};
