#include "src/view/play/moves.h"

#include "engine/rules/numbering.h"
#include "src/app/app.h"
#include "src/app/games/games.h"
#include "src/session/words.h"

#include <glib/gi18n.h>

static MoveLine *last_line(GArray *lines)
{
    return &g_array_index(lines, MoveLine, lines->len - 1);
}

static void add_line(GArray *lines, int number, const char *note)
{
    MoveLine line = {.number = number, .note = note, .last = COLOUR_NONE};
    g_array_append_val(lines, line);
}

static void add_turn(GArray *lines, int number, Colour colour, const char *text)
{
    if (number || !lines->len || last_line(lines)->note)
        add_line(lines, number, NULL);
    MoveLine *line = last_line(lines);
    if (*line->turns[colour])
        g_strlcat(line->turns[colour], " ", sizeof line->turns[colour]);
    g_strlcat(line->turns[colour], text, sizeof line->turns[colour]);
}

/* Offers share one note. */
static void add_offer(Pool *pool, GArray *lines, const Position *before, const char *point)
{
    if (before->offer_count == 0)
        add_line(lines, 0, _("Offered:"));
    last_line(lines)->note = pool_printf(pool, "%s %s", last_line(lines)->note, point);
}

const GArray *play_moves(Pool *pool)
{
    const Match *match = session_match(games_session(pool_app(pool)->games));
    GArray *lines = pool_take_full(pool, g_array_new(FALSE, FALSE, sizeof(MoveLine)),
                                   (GDestroyNotify)g_array_unref);
    Position position = match_start(match);
    Colour previous = COLOUR_NONE;
    int last = 0;
    for (int ply = 1; ply <= match_ply(match); ply++) {
        Action action = match_action(match, ply);
        Token point = action_token(&position, (Action){ACTION_POINT, MAX(action.point, 0)});
        if (action_places_stone(action) || action.kind == ACTION_PASS) {
            gboolean opens_line = position.turn == COLOUR_BLACK && previous != COLOUR_BLACK;
            int number = move_number(&last, &position, action);
            if (!number) /* a forced pass has none, so its line takes that of White's move */
                number = last + 1;
            add_turn(lines, opens_line ? number : 0, position.turn,
                     action.kind == ACTION_PASS ? _("pass") : point.text);
            previous = position.turn;
        } else if (action.kind == ACTION_OFFER) {
            add_offer(pool, lines, &position, point.text);
        } else {
            const char *name = match_header(match)->names[position_actor(&position)];
            add_line(lines, 0,
                     pool_take(pool, move_report(match, name, match_move(match, ply).text)));
        }
        position_apply(&position, action);
    }
    if (lines->len && !last_line(lines)->note)
        last_line(lines)->last = previous;
    return lines;
}

json_t *play_moves_json(const GArray *lines)
{
    json_t *array = json_array();
    for (guint i = 0; i < lines->len; i++) {
        const MoveLine *line = &g_array_index(lines, MoveLine, i);
        const char *last = line->last == COLOUR_NONE ? NULL : colour_word(line->last);
        json_array_append_new(array, line->note ? json_string(line->note)
                                                : json_pack("[isss*]", line->number,
                                                            line->turns[COLOUR_BLACK],
                                                            line->turns[COLOUR_WHITE], last));
    }
    return array;
}
