#include "src/view/play/points.h"

#include "engine/rules/game.h"
#include "engine/rules/opening.h"

#include <glib/gi18n.h>

static int direction(int from, int to)
{
    return (to > from) - (to < from);
}

static gboolean is_in_winning_row(const Position *position, int point)
{
    int from = position->line[0], to = position->line[1], size = position->size;
    if (from == POINT_NONE)
        return FALSE;
    int step = direction(from / size, to / size) * size + direction(from % size, to % size);
    while (from != point && from != to)
        from += step;
    return from == point;
}

static gboolean is_legal(const Position *position, int point)
{
    return position_check(position, (Action){ACTION_POINT, point}) == REFUSAL_NONE;
}

static PointMark mark_of(const Position *position, int point, gboolean marks_legal)
{
    gboolean few_are_legal = position->game->marks_legal || opening_region(position).within;
    for (int i = 0; i < position->offer_count; i++)
        if (position->offers[i] == point)
            return MARK_OFFERED;
    if (position_is_forbidden(position, point))
        return MARK_FORBIDDEN;
    if (position->cells[point] == COLOUR_NONE && position_phase(position) == PHASE_MOVE &&
        region_check(opening_region(position), position->size, point) == REFUSAL_TOO_NEAR)
        return MARK_RULED_OUT;
    return marks_legal && few_are_legal && is_legal(position, point) ? MARK_LEGAL : MARK_NONE;
}

PointView point_view(const Position *position, int point, gboolean marks_legal)
{
    return (PointView){position->cells[point], mark_of(position, point, marks_legal),
                       point == position->last_point, is_in_winning_row(position, point)};
}

static const char *contents_format(PointView view)
{
    static const char *const contents[] = {
        [COLOUR_BLACK] = N_("%s, black"),
        [COLOUR_WHITE] = N_("%s, white"),
        [COLOUR_NONE] = N_("%s, empty"),
    };
    if (view.mark == MARK_OFFERED)
        return _("%s, offered");
    return view.mark == MARK_FORBIDDEN ? _("%s, forbidden") : _(contents[view.stone]);
}

/* Where nearly every empty point is legal, saying so would be noise. */
static gboolean speaks_of_legal(const Position *position, const PointExtras *extras)
{
    Region region = opening_region(position);
    return extras->to_play &&
           (position->game->marks_legal ? extras->dots : region.within || region.outside);
}

static void extend(char **name, const char *format)
{
    g_autofree char *so_far = *name;
    *name = g_strdup_printf(format, so_far);
}

char *point_spoken(const Position *position, int point, const PointExtras *extras)
{
    PointView view = point_view(position, point, FALSE);
    Token token = action_token(position, (Action){ACTION_POINT, point});
    char *name = g_strdup_printf(contents_format(view), token.text);
    if (speaks_of_legal(position, extras) && is_legal(position, point))
        /* Translators: a screen reader speaks this after a point, as in "d3, empty". */
        extend(&name, _("%s, legal move"));
    if (view.last || extras->earlier)
        /* Translators: a screen reader speaks this after a point, as in "d3, black". */
        extend(&name, _("%s, last move"));
    if (extras->hinted)
        /* Translators: a screen reader speaks this after a point, as in "d3, empty". */
        extend(&name, _("%s, suggested move"));
    if (*extras->label) {
        g_autofree char *unlabelled = name;
        /* Translators: a point, as in "d3, empty", and the text written on it. */
        name = g_strdup_printf(_("%s, labelled %s"), unlabelled, extras->label);
    }
    if (!extras->number || view.stone == COLOUR_NONE)
        return name;
    g_autofree char *so_far = name;
    /* Translators: a point, as in "d3, black", and the number written on its stone. */
    return g_strdup_printf(_("%s, move %d"), so_far, extras->number);
}

char *score_spoken(const Position *position)
{
    if (!position->game->counts_stones)
        return g_strdup("");
    /* Translators: how many discs each side has. */
    return g_strdup_printf(_("Black %d, White %d"), position_count(position, COLOUR_BLACK),
                           position_count(position, COLOUR_WHITE));
}
