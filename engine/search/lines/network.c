/* The loops have fixed lengths so that the compiler turns them into vector instructions. Each entry
 * point is compiled once for each kind of processor, and no sum of floats is reordered or fused. */
#include "engine/search/lines/network.h"

#include <string.h>

#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

#ifdef __x86_64__
#define AVX2 __attribute__((target("avx2")))
#define AVX512 __attribute__((target("avx512bw,avx512vl")))
#else
#define AVX2
#define AVX512
#endif

enum {
    POLICY_UNIT = 512,
    MAX_POLICY = 16 * POLICY_UNIT,
    MAX_CHANGES = DIRECTIONS * (2 * REACH + 1), /* by one stone */
};

_Static_assert((2 * REACH * DIRECTIONS + 1) * ROW_CLIP <= INT16_MAX, "one stone's changes fit");
_Static_assert((int64_t)CHANNELS *ROW_CLIP *MAX_POLICY <= INT32_MAX, "a rank fits");

KERNEL int16_t clip(int16_t sum)
{
    int16_t positive = sum > 0 ? sum : 0;
    return positive < ROW_CLIP ? positive : ROW_CLIP;
}

KERNEL void change_sum(int16_t *restrict sum, const int16_t *restrict older,
                       const int16_t *restrict before, const int16_t *restrict after,
                       int16_t *restrict gain)
{
#pragma GCC unroll 4
    for (int i = 0; i < CHANNELS; i++) {
        sum[i] = (int16_t)(older[i] - before[i] + after[i]);
        gain[i] = (int16_t)(gain[i] + clip(sum[i]) - clip(older[i]));
    }
}

/* Updates the four lines through a cell where a stone came or went. */
KERNEL void refresh(Evaluator *evaluator, Frame *frame, const Lines *board, ptrdiff_t centre)
{
    const Network *network = evaluator->network;
    size_t count = frame->sum_count;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
#pragma GCC unroll 11
        for (int distance = -REACH; distance <= REACH; distance++) {
            ptrdiff_t cell = centre + distance * lines_step(direction);
            ptrdiff_t line = cell * DIRECTIONS + direction;
            int before = evaluator->features[line];
            int after = lines_feature(&network->features, board, cell, direction);
            evaluator->features[line] = after;
            evaluator->changes[count].line = line;
            evaluator->changes[count].before = before;
            evaluator->changes[count].after = after;
            count += before != after;
        }
    }
    Vector gain = {{0}};
    for (size_t sum = frame->sum_count; sum < count; sum++) {
        Change *change = &evaluator->changes[sum];
        uint16_t *newest = &evaluator->sum_of[change->line / DIRECTIONS];
        change->older_sum = *newest;
        *newest = sum;
        change_sum(evaluator->sums[sum].lanes, evaluator->sums[change->older_sum].lanes,
                   network->vectors[change->before].lanes, network->vectors[change->after].lanes,
                   gain.lanes);
    }
    frame->sum_count = (int)count;
    for (int i = 0; i < CHANNELS; i++)
        frame->pool[i] += gain.lanes[i];
}

KERNEL void add_lanes(int16_t *restrict sum, const int16_t *restrict lanes)
{
    for (int i = 0; i < CHANNELS; i++)
        sum[i] = (int16_t)(sum[i] + lanes[i]);
}

/* Makes the board's position the first frame. */
KERNEL Frame *start_over(Evaluator *evaluator, const Lines *board)
{
    const Network *network = evaluator->network;
    Frame *frame = evaluator->frames;
    *frame = (Frame){.sum_count = 1};
    evaluator->frame_count = 1;
    evaluator->sums[0] = (Vector){{0}};
    memset(evaluator->sum_of, 0, sizeof evaluator->sum_of);
    memset(evaluator->features, 0, sizeof evaluator->features);
    for (int cell = FIRST_CELL; cell < FIRST_CELL + board->size * STRIDE; cell++) {
        if (!board->empty[cell])
            continue;
        Vector sum = {{0}};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int feature = lines_feature(&network->features, board, cell, direction);
            evaluator->features[cell * DIRECTIONS + direction] = feature;
            add_lanes(sum.lanes, network->vectors[feature].lanes);
        }
        for (int i = 0; i < CHANNELS; i++)
            frame->pool[i] += clip(sum.lanes[i]);
        evaluator->sum_of[cell] = frame->sum_count;
        evaluator->sums[frame->sum_count++] = sum;
    }
    return frame;
}

KERNEL void add_scaled(float *restrict sum, const float *restrict row, float scale, int count)
{
#pragma GCC unroll 16
    for (int i = 0; i < count; i++)
        sum[i] += row[i] * scale;
}

KERNEL void fill_hidden(const Head *head, const Lines *board, Frame *frame)
{
    float inputs[CHANNELS], hidden[HIDDEN];
    for (int half = 0; half < 2; half++) {
        const int32_t *pool = frame->pool + (half ^ board->turn) * WIDTH;
        for (int i = 0; i < WIDTH; i++)
            inputs[half * WIDTH + i] = (float)pool[i] * (1.0F / (ROW_UNIT * POOL_DIVISOR));
    }
    memcpy(hidden, head->hidden_bias[board->state], sizeof hidden);
#pragma GCC unroll 4
    for (int i = 0; i < CHANNELS; i++)
        add_scaled(hidden, head->hidden[i], inputs[i], HIDDEN);
    for (int i = 0; i < HIDDEN; i++)
        frame->hidden[i] = hidden[i] > 0 ? hidden[i] : 0;
}

/* Drops the frames that are not on the board's path. NULL if none is left. */
KERNEL Frame *go_back(Evaluator *evaluator, const Lines *board)
{
    if (evaluator->frame_count == 0)
        return NULL;
    Frame *frame = &evaluator->frames[evaluator->frame_count - 1];
    int shared = 0, top = frame->sum_count;
    while (shared < frame->ply && shared < board->ply &&
           evaluator->path[shared] == board->path[shared])
        shared++;
    if (evaluator->frames[0].ply > shared)
        return NULL;
    for (; frame->ply > shared; frame--)
        evaluator->frame_count--;
    for (int sum = top - 1, kept = frame->sum_count; sum >= kept; sum--) {
        Change change = evaluator->changes[sum];
        evaluator->features[change.line] = change.before;
        evaluator->sum_of[change.line / DIRECTIONS] = change.older_sum;
    }
    return frame;
}

KERNEL const Frame *catch_up(Evaluator *evaluator, const Lines *board)
{
    Frame *frame = go_back(evaluator, board);
    if (frame && frame->ply == board->ply)
        return frame;
    int from = frame ? frame->ply : 0, played = board->ply - from;
    int captured = board->captured_count[board->ply] - board->captured_count[from];
    if (!frame || evaluator->frame_count == MAX_FRAMES ||
        frame->sum_count + (played + captured) * MAX_CHANGES >= MAX_SUMS) {
        frame = start_over(evaluator, board);
    } else {
        memcpy(frame[1].pool, frame->pool, sizeof frame->pool);
        frame[1].sum_count = frame->sum_count;
        frame = &evaluator->frames[evaluator->frame_count++];
        for (int i = 0; i < played + captured; i++) {
            int cell = i < played ? board->path[from + i]
                                  : board->captured[board->captured_count[from] + i - played];
            if (cell != CELL_NONE)
                refresh(evaluator, frame, board, cell);
        }
    }
    for (int ply = from; ply < board->ply; ply++)
        evaluator->path[ply] = board->path[ply];
    frame->ply = board->ply;
    fill_hidden(&evaluator->network->head, board, frame);
    return frame;
}

KERNEL float bounded(float value, float limit)
{
    float low = value < limit ? value : limit;
    return low > -limit ? low : -limit;
}

KERNEL int value(const Head *head, const Frame *frame)
{
    enum { PARTS = 8 };
    float parts[PARTS] = {0}, total = 0;
    for (int first = 0; first < HIDDEN; first += PARTS)
        for (int i = 0; i < PARTS; i++)
            parts[i] += frame->hidden[first + i] * head->value[first + i];
    for (int i = 0; i < PARTS; i++)
        total += parts[i];
    return (int)bounded(total * SCORE_UNIT, MAX_EVALUATION);
}

KERNEL void rank(const Evaluator *evaluator, const Frame *frame, const Lines *board, Moves *moves)
{
    const Network *network = evaluator->network;
    const Head *head = &network->head;
    uint8_t active[HIDDEN];
    int active_count = 0;
    for (int i = 0; i < HIDDEN; i++) {
        active[active_count] = i;
        active_count += frame->hidden[i] > 0;
    }
    float mix[CHANNELS];
    memcpy(mix, head->policy_bias[board->state], sizeof mix);
    for (int i = 0; i < active_count; i++)
        add_scaled(mix, head->policy[active[i]], frame->hidden[active[i]], CHANNELS);
    Vector weights;
    for (int half = 0; half < 2; half++) {
        int16_t *lanes = weights.lanes + (half ^ board->turn) * WIDTH;
        for (int i = 0; i < WIDTH; i++)
            lanes[i] = (int16_t)bounded(mix[half * WIDTH + i] * POLICY_UNIT, MAX_POLICY);
    }

    const uint8_t *last = lines_offset_kinds(&network->features, board, 1);
    const uint8_t *earlier = lines_offset_kinds(&network->features, board, 2);
    const float(*recent)[OFFSET_KINDS] = head->recent[board->state];
    for (int move = 0, count = moves->count; move < count; move++) {
        int cell = moves->items[move], sum = 0;
        const int16_t *lanes = evaluator->sums[evaluator->sum_of[cell]].lanes;
#pragma GCC unroll 4
        for (int i = 0; i < CHANNELS; i++)
            sum += clip(lanes[i]) * weights.lanes[i];
        float nearness = recent[0][last[cell]] + recent[1][earlier[cell]];
        int worth = sum / (ROW_UNIT * POLICY_UNIT / RANK_UNIT) + (int)(nearness * RANK_UNIT);
        moves->items[move] = lines_ranked(cell, worth);
    }
}

/* Ranks `moves`, or if that is NULL returns the score. */
KERNEL int consult(Evaluator *evaluator, const Lines *board, Moves *moves)
{
    const Frame *frame = catch_up(evaluator, board);
    if (!moves)
        return value(&evaluator->network->head, frame);
    rank(evaluator, frame, board, moves);
    return 0;
}

static int consult_plain(Evaluator *evaluator, const Lines *board, Moves *moves)
{
    return consult(evaluator, board, moves);
}

AVX2 static int consult_avx2(Evaluator *evaluator, const Lines *board, Moves *moves)
{
    return consult(evaluator, board, moves);
}

AVX512 static int consult_avx512(Evaluator *evaluator, const Lines *board, Moves *moves)
{
    return consult(evaluator, board, moves);
}

static int (*const consult_on[])(Evaluator *, const Lines *, Moves *) = {
    [PROCESSOR_PLAIN] = consult_plain,
    [PROCESSOR_AVX2] = consult_avx2,
    [PROCESSOR_AVX512] = consult_avx512,
};

int lines_evaluate(Evaluator *evaluator, const Lines *board)
{
    return consult_on[evaluator->network->processor](evaluator, board, NULL);
}

void lines_rank(Evaluator *evaluator, const Lines *board, Moves *moves)
{
    consult_on[evaluator->network->processor](evaluator, board, moves);
}

void lines_evaluator_reset(Evaluator *evaluator, const Network *network)
{
    evaluator->network = network;
    evaluator->frame_count = 0;
}

static void add_rows(const WeightsFile *file, const uint16_t rows[FACTORS], int16_t *restrict lanes)
{
    memset(lanes, 0, WIDTH * sizeof *lanes);
    for (int factor = 0; factor < FACTORS; factor++)
        for (int i = 0; i < WIDTH; i++)
            lanes[i] = (int16_t)(lanes[i] + file->rows[rows[factor]][i]);
}

bool lines_network_init(Network *network, const Sight *sight, Weights weights)
{
    const WeightsFile *file = weights.bytes;
    if (weights.size != sizeof *file || memcmp(file->magic, LINES_MAGIC, sizeof LINES_MAGIC) != 0)
        return false;
    network->head = file->head;
    network->processor = processor_best();
    lines_features_init(&network->features, sight);
    network->vectors[FEATURE_NONE] = (Vector){{0}};
    for (int feature = FEATURE_NONE + 1; feature < network->features.count; feature++)
        for (int colour = 0; colour < 2; colour++)
            add_rows(file, network->features.rows[feature][colour],
                     network->vectors[feature].lanes + colour * WIDTH);
    return true;
}
