#include "src/view/study/editor.h"

#include "src/view/study/words.h"

#include <glib/gi18n.h>

Position editor_carry_over(const Position *old, const Game *game, int size)
{
    Position position = position_start(game, size);
    if (game->style != old->game->style)
        return position;
    int shift = size / 2 - old->size / 2;
    for (int point = 0; point < old->size * old->size; point++) {
        int row = point / old->size + shift, column = point % old->size + shift;
        if (row >= 0 && row < size && column >= 0 && column < size)
            position.cells[row * size + column] = old->cells[point];
    }
    position.turn = old->turn;
    return position;
}

char *editor_describe_point(const Position *position, int point)
{
    static const char *const texts[] = {N_("%s, black"), N_("%s, white"), N_("%s, empty")};
    Token token = action_token(position, (Action){ACTION_POINT, point});
    return g_strdup_printf(_(texts[position->cells[point]]), token.text);
}

const EditorView *editor_view(Pool *pool, const Position *position, Colour stone)
{
    const Game *game = position->game;
    int *sizes = pool_zeros(pool, int, game->max_size - game->min_size + 1);
    guint count = 0;
    for (int size = game->min_size; size <= game->max_size; size++)
        if (game_has_size(game, size))
            sizes[count++] = size;

    g_autofree char *turn = narrate_turn(position);
    EditorView *view = pool_zeros(pool, EditorView, 1);
    *view = (EditorView){
        .game = game,
        .size = position->size,
        .sizes = sizes,
        .size_count = count,
        .turn = position->turn,
        .stone = stone,
        .most_captures = game->pairs_to_win,
        .captures = {position->captures[COLOUR_BLACK], position->captures[COLOUR_WHITE]},
        .state = position->winner != WINNER_NONE
                     ? pool_printf(pool, _("The game is over here: %s."), turn)
                     : _("Choose a point to put a stone there, or to take it away."),
    };
    return view;
}

json_t *editor_json(const EditorView *view)
{
    json_t *sizes = json_array();
    for (guint i = 0; i < view->size_count; i++)
        json_array_append_new(sizes, json_integer(view->sizes[i]));
    return json_pack("{ss si so ss ss? si s[ii] ss}", "game", view->game->name, "size", view->size,
                     "sizes", sizes, "turn", colour_word(view->turn), "stone",
                     view->stone == COLOUR_NONE ? NULL : colour_word(view->stone), "most_captures",
                     view->most_captures, "captures", view->captures[COLOUR_BLACK],
                     view->captures[COLOUR_WHITE], "state", view->state);
}
