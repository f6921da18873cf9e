/* The loops have fixed lengths so that the compiler turns them into vector instructions. Each entry
 * point is compiled twice from the same source, and no sum of floats is reordered. */
#include "engine/search/five/network.h"

#include <string.h>

#ifdef __x86_64__
#define AVX2 __attribute__((target("avx2")))
#define HAS_AVX2 __builtin_cpu_supports("avx2")
#else
#define AVX2
#define HAS_AVX2 false
#endif

enum {
    POLICY_UNIT = 512,
    MAX_POLICY = 16 * POLICY_UNIT,
    MAX_CHANGES = DIRECTIONS * (2 * REACH + 1),
};

_Static_assert((2 * REACH * DIRECTIONS + 1) * ROW_CLIP <= INT16_MAX, "one stone's changes fit");

typedef struct {
    uint32_t cell, before, after;
} Change;

KERNEL int16_t clip(int16_t sum)
{
    int16_t positive = sum > 0 ? sum : 0;
    return positive < ROW_CLIP ? positive : ROW_CLIP;
}

KERNEL void change_sum(int16_t *restrict sum, const int16_t *restrict before,
                       const int16_t *restrict after, int16_t *restrict gain)
{
#pragma GCC unroll 4
    for (int i = 0; i < CHANNELS; i++) {
        int16_t changed = (int16_t)(sum[i] - before[i] + after[i]);
        gain[i] = (int16_t)(gain[i] + clip(changed) - clip(sum[i]));
        sum[i] = changed;
    }
}

/* Updates the four lines through a cell where a stone came or went. */
KERNEL void refresh(Evaluator *evaluator, const Board *board, ptrdiff_t centre)
{
    const Network *network = evaluator->network;
    Change changes[MAX_CHANGES];
    size_t count = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
#pragma GCC unroll 11
        for (int distance = -REACH; distance <= REACH; distance++) {
            ptrdiff_t cell = centre + distance * five_step(direction);
            int before = evaluator->features[cell][direction];
            int after = five_feature(&network->features, board, cell, direction);
            evaluator->features[cell][direction] = after;
            changes[count] = (Change){cell, before, after};
            count += before != after;
        }
    }
    Vector gain = {{0}};
    for (const Change *change = changes; change < changes + count; change++)
        change_sum(evaluator->sums[change->cell].lanes, network->vectors[change->before].lanes,
                   network->vectors[change->after].lanes, gain.lanes);
    for (int i = 0; i < CHANNELS; i++)
        evaluator->pool[i] += gain.lanes[i];
}

KERNEL void add_scaled(float *restrict sum, const float *restrict row, float scale, int count)
{
#pragma GCC unroll 8
    for (int i = 0; i < count; i++)
        sum[i] += row[i] * scale;
}

KERNEL void fill_hidden(Evaluator *evaluator, const Board *board)
{
    const Head *head = evaluator->network->head;
    float inputs[CHANNELS], hidden[HIDDEN];
    for (int half = 0; half < 2; half++) {
        const int32_t *pool = evaluator->pool + (half ^ board->turn) * WIDTH;
        for (int i = 0; i < WIDTH; i++)
            inputs[half * WIDTH + i] = (float)pool[i] * (1.0F / (ROW_UNIT * POOL_DIVISOR));
    }
    memcpy(hidden, head->hidden_bias[five_role(board->tables->rule, board->turn)], sizeof hidden);
#pragma GCC unroll 4
    for (int i = 0; i < CHANNELS; i++)
        add_scaled(hidden, head->hidden[i], inputs[i], HIDDEN);
    for (int i = 0; i < HIDDEN; i++)
        evaluator->hidden[i] = hidden[i] > 0 ? hidden[i] : 0;
}

KERNEL void catch_up(Evaluator *evaluator, const Board *board)
{
    int shared = 0;
    while (shared < evaluator->ply && shared < board->ply &&
           evaluator->path[shared] == board->path[shared])
        shared++;
    if (shared == evaluator->ply && shared == board->ply)
        return;
    int undone = evaluator->ply - shared, played = board->ply - shared;
    for (int i = 0; i < undone + played; i++) {
        int cell = i < undone ? evaluator->path[shared + i] : board->path[shared + i - undone];
        if (cell != CELL_NONE)
            refresh(evaluator, board, cell);
    }
    memcpy(evaluator->path + shared, board->path + shared, played * sizeof *board->path);
    evaluator->ply = board->ply;
    fill_hidden(evaluator, board);
}

KERNEL float bounded(float value, float limit)
{
    float low = value < limit ? value : limit;
    return low > -limit ? low : -limit;
}

KERNEL void rank(const Evaluator *evaluator, const Board *board, Moves *moves)
{
    const Network *network = evaluator->network;
    const Head *head = network->head;
    float mix[CHANNELS];
    memcpy(mix, head->policy_bias, sizeof mix);
    for (int i = 0; i < HIDDEN; i++)
        if (evaluator->hidden[i] > 0)
            add_scaled(mix, head->policy[i], evaluator->hidden[i], CHANNELS);
    Vector weights;
    for (int half = 0; half < 2; half++) {
        int16_t *lanes = weights.lanes + (half ^ board->turn) * WIDTH;
        for (int i = 0; i < WIDTH; i++)
            lanes[i] = (int16_t)bounded(mix[half * WIDTH + i] * POLICY_UNIT, MAX_POLICY);
    }

    const uint8_t *last = five_offset_kinds(&network->features, board, 1);
    const uint8_t *own = five_offset_kinds(&network->features, board, 2);
    for (int move = 0, count = moves->count; move < count; move++) {
        int cell = moves->items[move], sum = 0;
#pragma GCC unroll 4
        for (int i = 0; i < CHANNELS; i++)
            sum += clip(evaluator->sums[cell].lanes[i]) * weights.lanes[i];
        float nearness = head->recent[0][last[cell]] + head->recent[1][own[cell]];
        moves->items[move] = five_ranked(cell, sum / (ROW_UNIT * POLICY_UNIT / RANK_UNIT) +
                                                   (int)(nearness * RANK_UNIT));
    }
}

AVX2 static void catch_up_avx2(Evaluator *evaluator, const Board *board)
{
    catch_up(evaluator, board);
}

AVX2 static void rank_avx2(const Evaluator *evaluator, const Board *board, Moves *moves)
{
    rank(evaluator, board, moves);
}

static void update(Evaluator *evaluator, const Board *board)
{
    if (evaluator->network->avx2)
        catch_up_avx2(evaluator, board);
    else
        catch_up(evaluator, board);
}

int five_evaluate(Evaluator *evaluator, const Board *board)
{
    update(evaluator, board);
    float value = 0;
    for (int i = 0; i < HIDDEN; i++)
        value += evaluator->hidden[i] * evaluator->network->head->value[i];
    return (int)bounded(value * SCORE_UNIT, MAX_EVALUATION);
}

void five_rank(Evaluator *evaluator, const Board *board, Moves *moves)
{
    update(evaluator, board);
    if (evaluator->network->avx2)
        rank_avx2(evaluator, board, moves);
    else
        rank(evaluator, board, moves);
}

void five_evaluator_set(Evaluator *evaluator, const Network *network, const Board *board)
{
    memset(evaluator, 0, sizeof *evaluator);
    evaluator->network = network;
    for (int point = 0; point < board->size * board->size; point++)
        if (board->points[point] != COLOUR_NONE)
            refresh(evaluator, board, five_cell(board->size, point));
    fill_hidden(evaluator, board);
}

static void add_row(int16_t *restrict sum, const int16_t *restrict row)
{
    for (int i = 0; i < WIDTH; i++)
        sum[i] = (int16_t)(sum[i] + row[i]);
}

bool five_network_init(Network *network, const ShapeTables *tables, Weights weights)
{
    const WeightsFile *file = weights.bytes;
    if (weights.size != sizeof *file || memcmp(file->magic, FIVE_MAGIC, sizeof FIVE_MAGIC) != 0)
        return false;
    network->head = &file->head;
    network->avx2 = HAS_AVX2;
    five_features_init(&network->features, tables);
    memset(network->vectors, 0, network->features.count * sizeof(Vector));
    for (int feature = FEATURE_NONE + 1; feature < network->features.count; feature++)
        for (int colour = 0; colour < 2; colour++)
            for (int factor = 0; factor < FACTORS; factor++)
                add_row(network->vectors[feature].lanes + colour * WIDTH,
                        file->rows[network->features.rows[feature][colour][factor]]);
    return true;
}
