#include "src/view/tournament/wall.h"

#include "src/app/app.h"
#include "src/app/tournaments/tournaments.h"
#include "src/tournament/standings.h"
#include "src/view/tournament/words.h"

#include <glib/gi18n.h>

/* Other revisions count the steps of the match that is followed. */
enum { REVISION_UNSEEN = -1, REVISION_RECORD = -2 };

static void list_round(GArray *numbers, const Tournament *tournament)
{
    for (guint number = tournament->games->len; number-- > 0;) {
        const PairedGame *paired = tournament_game(tournament, number);
        if (paired->round != tournament->round)
            break;
        if (paired->basis != BASIS_BYE)
            g_array_prepend_val(numbers, number);
    }
}

/* A place whose game is over, or else a new one. */
static guint free_place(const GArray *numbers, const Tournament *tournament)
{
    guint place = numbers->len;
    if (place < (guint)tournament_count_in(tournament) / 2)
        return place;
    while (place-- > 0)
        if (tournament_game(tournament, g_array_index(numbers, guint, place))->basis)
            return place;
    return numbers->len;
}

/* An arena's games come and go one by one, so each keeps its place until that is needed. */
static void list_arena(GArray *numbers, const WallView *before, const Tournament *tournament)
{
    guint unseen = 0;
    for (guint i = 0; before && i < before->tile_count; i++) {
        guint number = before->tiles[i].game_number;
        if (number >= tournament->games->len)
            continue;
        g_array_append_val(numbers, number);
        unseen = MAX(unseen, number + 1);
    }
    for (guint number = unseen; number < tournament->games->len; number++) {
        if (tournament_game(tournament, number)->basis != BASIS_PENDING)
            continue;
        guint place = free_place(numbers, tournament);
        g_array_set_size(numbers, MAX(numbers->len, place + 1));
        g_array_index(numbers, guint, place) = number;
    }
}

/* `last` was in the same place, and may be NULL. */
static void set_position(BoardTile *tile, const Tournament *tournament, const Match *match,
                         const BoardTile *last)
{
    const SavedGame *record = tournament_game(tournament, tile->game_number)->game;
    tile->revision = record ? REVISION_RECORD : match ? (int)match_steps(match) : REVISION_UNSEEN;
    if (last && last->game_number == tile->game_number &&
        (tile->revision == last->revision || tile->revision == REVISION_UNSEEN))
        tile->position = last->position;
    else if (record)
        tile->position = saved_game_position(record, record->length);
    else
        tile->position = match ? *match_position(match) : terms_start(&tournament->options.terms);
}

static BoardTile tile_of(Pool *pool, const Tournament *tournament, const PairedGame *paired,
                         const BoardTile *last)
{
    gboolean pending = paired->basis == BASIS_PENDING;
    const Match *match =
        pending ? tournaments_board(pool_app(pool)->tournaments, paired->number) : NULL;
    BoardTile tile = {paired->number};
    set_position(&tile, tournament, match, last);
    gboolean moves = match && position_phase(&tile.position) != PHASE_OVER;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        tile.names[seat] = pool_text(pool, paired_game_label(tournament, paired, seat));
        tile.scores[seat] = pending ? NULL : paired_game_score_text(paired, seat);
        tile.marked[seat] = pending ? moves && position_actor(&tile.position) == seat
                                    : paired->winner == (Winner)seat;
    }
    if (paired->basis == BASIS_RULING)
        tile.ruling = pool_take(pool, paired_game_ruling_text(paired));
    return tile;
}

static void add_tiles(Pool *pool, WallView *view, const Tournament *tournament,
                      const WallView *before)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(guint));
    if (tournament->options.format == FORMAT_ARENA)
        list_arena(numbers, before, tournament);
    else
        list_round(numbers, tournament);
    BoardTile *tiles = pool_zeros(pool, BoardTile, numbers->len);
    GString *spoken = g_string_new(_("Pairings"));
    for (guint i = 0; i < numbers->len; i++) {
        const PairedGame *paired = tournament_game(tournament, g_array_index(numbers, guint, i));
        tiles[i] = tile_of(pool, tournament, paired,
                           before && i < before->tile_count ? &before->tiles[i] : NULL);
        g_string_append_printf(
            spoken, "\n%s – %s %s", tiles[i].names[COLOUR_BLACK], tiles[i].names[COLOUR_WHITE],
            pool_phrases(pool, paired_game_result_text(paired), tiles[i].ruling));
    }
    view->tiles = tiles;
    view->tile_count = numbers->len;
    view->spoken_tiles = pool_take(pool, g_string_free(spoken, FALSE));
}

const WallView *tournament_wall_view(Pool *pool, const Hash *id, const WallView *before)
{
    const Tournament *tournament = tournaments_find(pool_app(pool)->tournaments, id);
    if (!tournament)
        return NULL;
    WallView *view = pool_zeros(pool, WallView, 1);
    view->heading = tournament_heading(pool, tournament);
    view->poster = tournament->state == TOURNAMENT_FINISHED ? NULL : invite_poster(pool);
    if (tournament->state == TOURNAMENT_FINISHED) {
        view->stage = WALL_CONGRATULATES;
        view->notice = _("Congratulations!");
    } else if (tournament->round == 0) {
        view->stage = WALL_INVITES;
        /* Translators: shown on a projector, above the name of a tournament. */
        view->notice = view->poster ? _("To play, come in and click Join beside:")
                                    : _("To play, open Parlour and click Join beside:");
    } else {
        view->stage = WALL_PLAYS;
    }
    add_tiles(pool, view, tournament, before);
    return view;
}

gboolean board_tiles_equal(const BoardTile *a, const BoardTile *b)
{
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (!g_str_equal(a->names[seat], b->names[seat]) ||
            g_strcmp0(a->scores[seat], b->scores[seat]) != 0 || a->marked[seat] != b->marked[seat])
            return FALSE;
    return a->game_number == b->game_number && a->revision == b->revision &&
           g_strcmp0(a->ruling, b->ruling) == 0;
}

static json_t *stones_json(const Position *position, Colour colour)
{
    json_t *points = json_array();
    for (Action stone = {ACTION_POINT, 0}; stone.point < position->size * position->size;
         stone.point++)
        if (position->cells[stone.point] == colour)
            json_array_append_new(points, json_string(action_token(position, stone).text));
    return points;
}

static json_t *tile_json(const BoardTile *tile)
{
    json_t *seats = json_array();
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        json_array_append_new(seats,
                              json_pack("{ss ss ss? sb}", "name", tile->names[seat], "colour",
                                        colour_word(position_holder(&tile->position, seat)),
                                        "score", tile->scores[seat], "marked", tile->marked[seat]));
    return json_pack("{si si so so so ss?}", "game", tile->game_number, "size", tile->position.size,
                     "black", stones_json(&tile->position, COLOUR_BLACK), "white",
                     stones_json(&tile->position, COLOUR_WHITE), "seats", seats, "ruling",
                     tile->ruling);
}

json_t *tournament_wall_json(const WallView *view)
{
    static const char *const stages[] = {"invites", "plays", "congratulates"};
    json_t *tiles = json_array();
    for (guint i = 0; i < view->tile_count; i++)
        json_array_append_new(tiles, tile_json(&view->tiles[i]));
    return json_pack("{so ss ss? so}", "heading", tournament_heading_json(&view->heading), "stage",
                     stages[view->stage], "notice", view->notice, "boards", tiles);
}

Ranking tournament_ranking(Pool *pool, const Hash *id)
{
    const Tournament *tournament = tournaments_find(pool_app(pool)->tournaments, id);
    if (!tournament)
        return (Ranking){0};
    g_autoptr(GArray) standings = standings_of(tournament);
    RankingLine *lines = pool_zeros(pool, RankingLine, standings->len);
    Ranking ranking = {lines, standings->len};
    GString *spoken = g_string_new(_("Standings"));
    for (guint i = 0; i < standings->len; i++) {
        const Place *place = &g_array_index(standings, Place, i);
        const Entrant *entrant = tournament_entrant(tournament, place->player);
        lines[i] = (RankingLine){
            tournament->round ? place->rank : 0, pool_text(pool, entrant->label),
            pool_take(pool, standings_format_points(place->points)), entrant->status == ENTRANT_IN};
        ranking.medals += lines[i].rank >= 1 && lines[i].rank <= 3;
        g_string_append_printf(spoken, "\n%d. %s %s", place->rank, lines[i].name, lines[i].points);
    }
    ranking.spoken = pool_take(pool, g_string_free(spoken, FALSE));
    return ranking;
}

json_t *tournament_ranking_json(const Ranking *ranking)
{
    json_t *lines = json_array();
    for (guint i = 0; i < ranking->count; i++) {
        const RankingLine *line = &ranking->lines[i];
        json_array_append_new(lines, json_pack("{si ss ss sb}", "rank", line->rank, "name",
                                               line->name, "points", line->points, "in", line->in));
    }
    return json_pack("{so si}", "lines", lines, "medals", ranking->medals);
}
