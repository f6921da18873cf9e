#include "src/view/play/board-json.h"

#include "engine/rules/game.h"
#include "engine/rules/opening.h"

#include <glib/gi18n.h>

typedef struct {
    gboolean to_play, dots;
    int earlier;
    const uint16_t *numbers;
} Extras;

static int count_points(const Position *position)
{
    return position->size * position->size;
}

static Token coordinate(const Position *position, int point)
{
    return action_token(position, (Action){ACTION_POINT, point});
}

json_t *board_thumbnail_json(const Position *position)
{
    char stones[BOARD_MAX_POINTS + 1] = "";
    for (int point = 0; point < count_points(position); point++)
        stones[point] = "bw."[position->cells[point]];
    return json_pack("{ss si ss}", "style",
                     position->game->style == BOARD_SQUARES ? "squares" : "lines", "size",
                     position->size, "stones", stones);
}

static void add_points(json_t *json, const Position *position, const Extras *extras)
{
    static const char letters[] = {[MARK_NONE] = '.',
                                   [MARK_OFFERED] = '.',
                                   [MARK_FORBIDDEN] = 'f',
                                   [MARK_RULED_OUT] = '.',
                                   [MARK_LEGAL] = 'l'};
    char marks[BOARD_MAX_POINTS + 1] = "";
    json_t *names = json_array(), *last = json_array(), *winning = json_array();
    for (int point = 0; point < count_points(position); point++) {
        PointView view = point_view(position, point, extras->dots && extras->to_play);
        PointExtras more = {extras->to_play, extras->dots, point == extras->earlier, .label = "",
                            .number = extras->numbers ? extras->numbers[point] : 0};
        g_autofree char *spoken = point_spoken(position, point, &more);
        marks[point] = letters[view.mark];
        json_array_append_new(names, json_string(spoken));
        if (view.last || more.earlier)
            json_array_append_new(last, json_integer(point));
        if (view.winning)
            json_array_append_new(winning, json_integer(point));
    }
    json_object_update_new(json, json_pack("{ss so so so}", "marks", marks, "names", names, "last",
                                           last, "winning", winning));
}

static void add_edges(json_t *json, const Position *position)
{
    json_t *columns = json_array(), *rows = json_array();
    for (int i = 0; i < position->size; i++) {
        Token token = coordinate(position, i * position->size + i);
        json_array_append_new(columns, json_stringn(token.text, 1));
        json_array_append_new(rows, json_string(token.text + 1));
    }
    json_object_update_new(json, json_pack("{so so}", "columns", columns, "rows", rows));
}

static json_t *region_json(const Position *position)
{
    Region region = opening_region(position);
    if (position_phase(position) != PHASE_MOVE || (!region.within && !region.outside))
        return NULL;
    return json_pack("{si si si}", "centre", board_centre(position->size), "within", region.within,
                     "outside", region.outside);
}

static json_t *board_json(const Position *position, const char *id, const Extras *extras)
{
    json_t *json = board_thumbnail_json(position), *offers = json_array();
    json_t *numbers = extras->numbers ? json_array() : NULL;
    for (int i = 0; i < position->offer_count; i++)
        json_array_append_new(offers, json_integer(position->offers[i]));
    for (int point = 0; numbers && point < count_points(position); point++)
        json_array_append_new(numbers, json_integer(extras->numbers[point]));
    add_points(json, position, extras);
    add_edges(json, position);
    json_object_update_new(json, json_pack("{ss ss so so? so? sn}", "id", id, "label", _("Board"),
                                           "offers", offers, "numbers", numbers, "region",
                                           region_json(position), "turn"));
    return json;
}

json_t *board_still_json(const Position *position, const char *id, const uint16_t *numbers)
{
    return board_json(position, id, &(Extras){FALSE, FALSE, POINT_NONE, numbers});
}

/* The stones that a move changes, each with what it becomes; NULL if there are none. */
static json_t *changes_json(const Position *before, const Position *after)
{
    json_t *changes = NULL;
    for (int point = 0; point < count_points(before); point++) {
        if (before->cells[point] == COLOUR_NONE || before->cells[point] == after->cells[point])
            continue;
        changes = changes ? changes : json_array();
        json_array_append_new(changes, json_pack("[is#]", point, &"bw."[after->cells[point]], 1));
    }
    return changes;
}

/* A point's action is `prefix` and its coordinate. */
static json_t *turn_json(Pool *pool, const PlayBoard *board)
{
    const Position *position = &board->position;
    char legal[BOARD_MAX_POINTS + 1] = "";
    json_t *changes = json_object();
    for (int point = 0; point < count_points(position); point++) {
        Position after = *position;
        gboolean played = position_apply(&after, action_at(position, point)) == REFUSAL_NONE;
        json_t *changed = played ? changes_json(position, &after) : NULL;
        legal[point] = played ? 'y' : '.';
        if (changed)
            json_object_set_new(changes, pool_printf(pool, "%d", point), changed);
    }
    ActionKind kind = action_at(position, 0).kind;
    Request first = play_board_request(pool, board, 0);
    int prefix = (int)(strlen(first.arguments[0]) - strlen(coordinate(position, 0).text));
    /* Translators: each is a large button under a board. The %s is a point, such as h8. */
    const char *label = kind == ACTION_OFFER  ? C_("point", "Offer %s")
                        : kind == ACTION_PICK ? C_("point", "Pick %s")
                                              : C_("point", "Play %s");
    return json_pack("{ss ss# ss ss# sb ss so ss}", "command", first.name, "prefix",
                     first.arguments[0], prefix, "moment", board->moment, "stone",
                     &"bw."[position->turn], 1, "offers", kind == ACTION_OFFER, "legal", legal,
                     "changes", changes, "label", label);
}

json_t *play_board_json(Pool *pool, const PlayBoard *board)
{
    gboolean points = board->status.my_turn && !board->choose_first;
    json_t *json = board_json(&board->position, pool_id(pool, &board->status.match),
                              &(Extras){points, board->dots, board->earlier});
    if (points)
        json_object_set_new(json, "turn", turn_json(pool, board));
    return json;
}
