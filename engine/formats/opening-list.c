#include "engine/formats/opening-list.h"

#include "engine/formats/moves.h"
#include "engine/formats/notation.h"

#include <glib/gi18n.h>

enum { NO_COLUMN = -1 };

static Span take_cell(Span *line)
{
    Span cell = span_take(line, span_count_until(*line, "\t"));
    span_take(line, 1);
    cell = span_trim(cell);
    if (span_length(cell) >= 2 && cell.at[0] == '"' && cell.end[-1] == '"')
        return (Span){cell.at + 1, cell.end - 1};
    return cell;
}

static int find_column(Span heading, const char *name)
{
    for (int column = 0; !span_is_empty(heading); column++)
        if (span_is(take_cell(&heading), name))
            return column;
    return NO_COLUMN;
}

static Span cell_at(Span line, int column)
{
    for (; column > 0 && !span_is_empty(line); column--)
        take_cell(&line);
    return column == NO_COLUMN ? line : take_cell(&line);
}

/* By its name in commands, or in game files. */
static const Game *game_named(Span cell)
{
    g_autofree char *name = g_strndup(cell.at, span_length(cell));
    for (gsize i = 0; game_at(i); i++)
        if (rule_name(game_at(i)) && g_ascii_strcasecmp(name, rule_name(game_at(i))) == 0)
            return game_at(i);
    return game_find(name);
}

static SavedGame *read_opening(Span text, const Position *start, guint line, char **complaint)
{
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(Action));
    Position position = *start;
    Span word;
    for (int number = 1; moves_next(&text, &word) != WORD_END; number++) {
        Action action, pass = {ACTION_PASS, POINT_NONE};
        Refusal refusal = moves_parse(&position, word, &action);
        if (refusal == REFUSAL_NONE && action.kind != ACTION_PASS &&
            position_must_pass(&position)) {
            position_apply(&position, pass);
            g_array_append_val(actions, pass);
        }
        if (refusal == REFUSAL_NONE)
            refusal = position_apply_or_foul(&position, action);
        if (refusal == REFUSAL_NONE && position.winner != WINNER_NONE)
            refusal = REFUSAL_GAME_OVER;
        if (refusal != REFUSAL_NONE) {
            *complaint =
                g_strdup_printf(_("Line %u, move %d: %s."), line, number, _(refusal_text(refusal)));
            return NULL;
        }
        g_array_append_val(actions, action);
    }
    if (actions->len == 0) {
        *complaint = g_strdup_printf(_("Line %u has no moves."), line);
        return NULL;
    }
    return saved_game_new(start, (Action *)actions->data, actions->len,
                          &(GameFacts){.winner = WINNER_NONE});
}

GPtrArray *opening_list_read(const char *text, const Position *start, char **complaint)
{
    g_autoptr(GPtrArray) openings = g_ptr_array_new_with_free_func((GDestroyNotify)saved_game_free);
    int moves = NO_COLUMN, rule = NO_COLUMN;
    Span rest = span_of(text);
    for (guint number = 1; !span_is_empty(rest); number++) {
        Span line = span_take_line(&rest), bare = span_trim(line);
        if (span_count(bare, ",;\t \x1a") == span_length(bare) || span_count(bare, "#%"))
            continue;
        if (find_column(line, "moves") != NO_COLUMN) {
            moves = find_column(line, "moves");
            rule = MAX(find_column(line, "rule"), find_column(line, "game"));
            continue;
        }
        const Game *game = rule == NO_COLUMN ? start->game : game_named(cell_at(line, rule));
        if (!game) {
            *complaint = g_strdup_printf(_("Line %u names no game that Parlour plays."), number);
            return NULL;
        }
        if (game != start->game)
            continue;
        SavedGame *opening = read_opening(cell_at(line, moves), start, number, complaint);
        if (!opening)
            return NULL;
        g_ptr_array_add(openings, opening);
    }
    if (openings->len > 0)
        return g_steal_pointer(&openings);
    *complaint = g_strdup_printf(_("There are no openings for %s."), _(start->game->title));
    return NULL;
}
