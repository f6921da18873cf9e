/* Self-play, and the random openings that it starts from. */
#include "tools/train/lines.h"

#include "engine/search/five/fours.h"
#include "engine/search/lines/think.h"

#include <float.h>
#include <math.h>

enum {
    MAX_OPENING = 9,
    MAX_TRIES = 16,
    NOISE = 16,
    GLANCE_NODES = 20,
    STRAY_ODDS = 60, /* one move in so many is random, as most positions in a search are poor */
    LISTED_OPENING = 4,
    LISTED_SPREAD = 3,
};

static const double even_odds = 0.3;

static int below(Trainer *trainer, int limit)
{
    return (int)(search_random(&trainer->random) % limit);
}

static SearchResult search(Trainer *trainer, int game, const Position *position, int nodes)
{
    Strength strength = {MAX_DEPTH, nodes, FOURS_MAX_PLIES, BOARD_MAX_POINTS, NOISE};
    SearchRequest request = {.level = LEVEL_MAX, .seed = search_random(&trainer->random)};
    SearchResult result;
    trainer->family->set_board(trainer->searchers[game], position);
    lines_think(trainer->searchers[game], &strength, position, false, &request, &result);
    return result;
}

/* Scatters stones round the centre, or round any other point. */
static Position scatter(Trainer *trainer, Record *record, int stones)
{
    int size = record->size, radius = 2 + below(trainer, 4);
    bool central = below(trainer, 6) < trainer->family->central;
    int row = central ? size / 2 : below(trainer, size);
    int column = central ? size / 2 : below(trainer, size);
    Position position = position_empty(trainer->family->games[record->game], size);
    for (record->length = 0; record->length < stones;) {
        int y = row + below(trainer, 2 * radius + 1) - radius;
        int x = column + below(trainer, 2 * radius + 1) - radius;
        Position next = position;
        if (x >= 0 && x < size && y >= 0 && y < size &&
            position_apply(&next, (Action){ACTION_POINT, y * size + x}) == REFUSAL_NONE &&
            next.winner == WINNER_NONE) {
            record->plies[record->length++].move = MOVE_UNSEARCHED | (y * size + x);
            position = next;
        }
    }
    return position;
}

/* The most even of a few random openings: a lopsided game teaches little, but some are needed. */
static Position open_game(Trainer *trainer, Record *record)
{
    Position best = {0};
    double least = DBL_MAX;
    int stones = 1 + below(trainer, MAX_OPENING);
    for (int tries = 1 + below(trainer, MAX_TRIES); tries > 0; tries--) {
        Record tried = *record;
        Position position = scatter(trainer, &tried, stones);
        double lead = fabs(search(trainer, record->game, &position, GLANCE_NODES).score);
        if (lead < least) {
            least = lead;
            best = position;
            *record = tried;
        }
    }
    return best;
}

static int choose_move(Trainer *trainer, int game, const Position *position, int nodes,
                       int16_t *score)
{
    Worker *worker = &trainer->searchers[game]->worker;
    trainer->family->set_board(trainer->searchers[game], position);
    Duty duty = worker->rules->duty(worker->board);
    if (duty.kind == DUTY_BLOCK)
        return MOVE_UNSEARCHED | lines_point(position->size, duty.cell);

    int stray = POINT_NONE;
    if (duty.kind == DUTY_FREE && below(trainer, STRAY_ODDS) == 0) {
        Moves moves;
        worker->rules->list(worker->board, 1, &moves);
        int cell = moves.items[below(trainer, moves.count)];
        stray = lines_can_play(worker, cell) ? lines_point(position->size, cell) : stray;
    }
    SearchResult result = search(trainer, game, position, nodes);
    *score = (int16_t)lround(result.score * SCORE_UNIT);
    return stray == POINT_NONE ? result.action.point & MOVE_POINT : MOVE_STRAYED | stray;
}

static void play_game(Trainer *trainer, Record *record, int nodes)
{
    Position position = open_game(trainer, record);
    while (record->length < RECORD_MOVES && position.winner == WINNER_NONE) {
        int move = choose_move(trainer, record->game, &position, nodes,
                               &record->plies[record->length].score);
        if ((move & MOVE_POINT) == MOVE_POINT) /* a pass */
            return;
        position_apply(&position, (Action){ACTION_POINT, move & MOVE_POINT});
        record->plies[record->length++].move = move;
    }
}

void write_games(Trainer *trainer, int count, int nodes, FILE *out)
{
    for (int game = 0; game < count; game++) {
        int kind = below(trainer, MIX);
        Record record = {trainer->family->mix[kind].game, trainer->family->mix[kind].size};
        play_game(trainer, &record, nodes);
        fwrite(&record, record_size(&record), 1, out);
    }
}

/* The same for all mirror images. */
static gint64 key_of(const Position *position)
{
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        uint64_t key = 0;
        for (int point = 0; point < position->size * position->size; point++) {
            uint64_t stone = (uint64_t)point_mirrored(position->size, point, symmetry) << 2 |
                             position->cells[point];
            key ^= search_random(&stone);
        }
        least = MIN(least, key);
    }
    return (gint64)least;
}

/* Quick searches weed out most of the uneven ones. */
static bool is_even(Trainer *trainer, int game, const Position *position, int nodes)
{
    return fabs(search(trainer, game, position, GLANCE_NODES).score) < 2 * even_odds &&
           fabs(search(trainer, game, position, 1 + nodes / 16).score) < even_odds &&
           fabs(search(trainer, game, position, nodes).score) < even_odds;
}

void print_openings(Trainer *trainer, int count, int nodes)
{
    for (int game = 0; game < MAX_GAMES && trainer->family->games[game]; game++) {
        g_autoptr(GHashTable) seen =
            g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
        while (g_hash_table_size(seen) < (guint)count) {
            Record record = {game, trainer->family->games[game]->size};
            int stones = LISTED_OPENING + below(trainer, LISTED_SPREAD);
            bool paired =
                trainer->family->games[game]->moves_again; /* a turn ends on an odd stone */
            Position position = scatter(trainer, &record, stones | paired);
            gint64 key = key_of(&position);
            if (!is_even(trainer, game, &position, nodes) ||
                !g_hash_table_add(seen, g_memdup2(&key, sizeof key)))
                continue;
            printf("%s", position.game->name);
            for (int ply = 0; ply < record.length; ply++) {
                Action action = {ACTION_POINT, record.plies[ply].move & MOVE_POINT};
                printf("%c%s", ply ? ' ' : '\t', action_token(&position, action).text);
            }
            putchar('\n');
        }
    }
}
