#include "src/view/study/outline.h"

#include "engine/rules/numbering.h"
#include "src/view/play/guide.h"

#include <glib/gi18n.h>

/* A place from which a line of rows goes on. */
typedef struct {
    NodeId node; /* the last that has a row */
    guint ply;
    int depth, last_number;
    gboolean main;
    Position position;
    NodeId waiting;  /* the next of the node's children to open a variation, or NODE_NONE */
    gboolean listed; /* whether the child that carries the line on has its row */
} Place;

/* A choice is called what its button is. */
char *action_title(const Position *before, Action action)
{
    if (action.kind == ACTION_PASS)
        return g_strdup(_("pass"));
    if (action.kind == ACTION_OFFER || action_places_stone(action)) {
        Token token = action_token(before, (Action){ACTION_POINT, action.point});
        /* Translators: in a list of moves, a point that is offered in a Renju opening. */
        return g_strdup_printf(action.kind == ACTION_OFFER ? _("offer %s") : "%s", token.text);
    }
    if (action.kind == ACTION_COUNT)
        return g_strdup_printf(ngettext("Offer %d Move", "Offer %d Moves", action.point),
                               action.point);
    g_autoptr(GArray) choices = guide_choices(before);
    for (guint i = 0; i < choices->len; i++)
        if (action_equal(g_array_index(choices, Choice, i).action, action))
            return g_strdup(g_array_index(choices, Choice, i).label);
    return g_strdup(action_token(before, action).text);
}

static void row_clear(gpointer row)
{
    g_free(((OutlineRow *)row)->title);
}

static OutlineRow *add_row(GArray *rows, const ReplayCursor *cursor, const Place *from, NodeId node,
                           Action action)
{
    int last = from->last_number;
    OutlineRow row = {
        .node = node,
        .ply = from->ply + 1,
        .depth = from->depth,
        .number = move_number(&last, &from->position, action),
        .colour = action_colour(&from->position, action),
        .action = action,
        .main = from->main,
        .on_line = node == replay_cursor_node(cursor, from->ply + 1),
        .title = action_title(&from->position, action),
    };
    g_array_append_val(rows, row);
    return &g_array_index(rows, OutlineRow, rows->len - 1);
}

static void advance(Place *place, NodeId node, Action action)
{
    move_number(&place->last_number, &place->position, action);
    position_apply_or_foul(&place->position, action);
    place->node = node;
    place->ply++;
    place->listed = FALSE;
}

static Place aside_from(const Place *place)
{
    Place aside = *place;
    aside.depth++;
    aside.main = FALSE;
    return aside;
}

static void add_unkept(GArray *rows, const ReplayCursor *cursor, Place place)
{
    for (guint first = place.ply; place.ply < replay_cursor_line(cursor)->length;) {
        Action action = saved_game_action(replay_cursor_line(cursor), place.ply);
        add_row(rows, cursor, &place, NODE_NONE, action)->opens = place.ply == first;
        advance(&place, NODE_NONE, action);
    }
}

/* The child that carries a line on. After the end of the game there are only variations. */
static NodeId heir_of(const GameTree *tree, NodeId node)
{
    return node == game_tree_end(tree) ? NODE_NONE : game_tree_child(tree, node);
}

/* Takes one step from the innermost place. A move's row comes first, then the variations that
 * replace it, and then what follows it. */
static void step(GArray *rows, const ReplayCursor *cursor, GArray *places)
{
    const GameTree *tree = cursor->tree;
    Place *place = &g_array_index(places, Place, places->len - 1);
    NodeId heir = heir_of(tree, place->node), other = place->waiting;
    if (!place->listed) {
        place->listed = TRUE;
        place->waiting =
            heir == NODE_NONE ? game_tree_child(tree, place->node) : game_tree_sibling(tree, heir);
        if (heir != NODE_NONE)
            add_row(rows, cursor, place, heir, game_tree_action(tree, heir));
    } else if (other != NODE_NONE) {
        place->waiting = game_tree_sibling(tree, other);
        Place aside = aside_from(place);
        OutlineRow *row = add_row(rows, cursor, &aside, other, game_tree_action(tree, other));
        row->opens = TRUE;
        row->folded = !row->on_line;
        advance(&aside, other, row->action);
        if (row->on_line)
            g_array_append_val(places, aside);
    } else {
        if (place->node == replay_cursor_node(cursor, cursor->nodes->len - 1))
            add_unkept(rows, cursor, aside_from(place));
        if (heir != NODE_NONE)
            advance(place, heir, game_tree_action(tree, heir));
        else
            g_array_set_size(places, places->len - 1);
    }
}

GArray *outline_of(const ReplayCursor *cursor)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(OutlineRow));
    g_array_set_clear_func(rows, row_clear);
    OutlineRow start = {NODE_ROOT, .main = TRUE, .on_line = TRUE};
    g_array_append_val(rows, start);

    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
    Place root = {NODE_ROOT, .main = TRUE, .position = saved_game_position(cursor->game, 0)};
    g_array_append_val(places, root);
    while (places->len > 0)
        step(rows, cursor, places);
    return rows;
}
