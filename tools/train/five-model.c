#include "tools/train/five-model.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { HEAD_FLOATS = sizeof(Head) / sizeof(float), MAX_SLOTS = RULES * MAX_FEATURES };

static const float CLIP = (float)ROW_CLIP / ROW_UNIT;
static const float POLICY_WEIGHT = 0.25F; /* of the policy's loss beside the value's */
static const float DECAY = 0.02F;
/* A window's row sees few positions, and would learn them by heart. */
static const float WINDOW_RATE = 0.5F, WINDOW_DECAY = 1.0F;

typedef union {
    Head head;
    float floats[HEAD_FLOATS];
} HeadFloats;

typedef struct {
    float weights[WIDTH], gradient[WIDTH], mean[WIDTH], square[WIDTH];
} Row;

/* A feature that this step has met. Its rows are added up once, and share out its gradient. */
typedef struct {
    float vector[CHANNELS], gradient[CHANNELS];
} Slot;

typedef struct {
    int slots[DIRECTIONS];
    float active[CHANNELS];
    float error; /* of its rank */
} Point;

struct Model {
    Row rows[ROWS];
    HeadFloats weights, gradient, mean, square;
    int steps;

    ShapeTables shapes[RULES];
    Features features[RULES];
    Slot slots[MAX_SLOTS];
    int slot_count;
    int slot_of[MAX_SLOTS], feature_of[MAX_SLOTS]; /* features are numbered across the rules */

    /* The position being studied. Channels are by colour, but `inputs` and `mix` by turn. */
    Point points[CELLS];
    float inputs[CHANNELS], hidden[HIDDEN], mix[CHANNELS];
    float mix_error[CHANNELS];
};

static void add(float *restrict sum, const float *restrict row, float scale, int count)
{
    for (int i = 0; i < count; i++)
        sum[i] += row[i] * scale;
}

static float dot(const float *a, const float *b, int count)
{
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Converts between the order by colour and the order by turn. */
static void reorder(float *to, const float *from, Colour turn)
{
    for (int half = 0; half < 2; half++)
        memcpy(to + half * WIDTH, from + (half ^ turn) * WIDTH, WIDTH * sizeof *to);
}

static void randomise(float *values, int count, float range, uint64_t *random)
{
    for (int i = 0; i < count; i++)
        values[i] = range * ((float)(search_random(random) % 2001) / 1000 - 1);
}

Model *model_new(const WeightsFile *file)
{
    Model *model = g_new0(Model, 1);
    for (Rule rule = 0; rule < RULES; rule++) {
        five_shapes_init(&model->shapes[rule], rule);
        five_features_init(&model->features[rule], &model->shapes[rule]);
    }
    model->slot_count = 1; /* slot 0 is FEATURE_NONE's */
    if (file) {
        model->weights.head = file->head;
        for (int row = 0; row < ROWS; row++)
            for (int i = 0; i < WIDTH; i++)
                model->rows[row].weights[i] = (float)file->rows[row][i] / ROW_UNIT;
        return model;
    }
    uint64_t random = 0;
    randomise(model->weights.floats, HEAD_FLOATS, 0.1F, &random);
    for (int row = ROWS_SHAPES; row < ROWS_ROLE; row++)
        randomise(model->rows[row].weights, WIDTH, 0.1F, &random);
    return model;
}

void model_save(const Model *model, WeightsFile *file)
{
    *file = (WeightsFile){FIVE_MAGIC, model->weights.head};
    for (int row = 0; row < ROWS; row++)
        for (int i = 0; i < WIDTH; i++)
            file->rows[row][i] = (int16_t)lroundf(model->rows[row].weights[i] * ROW_UNIT);
}

const ShapeTables *model_shapes(const Model *model, Rule rule)
{
    return &model->shapes[rule];
}

static int slot_for(Model *model, Rule rule, int feature)
{
    int number = (int)rule * MAX_FEATURES + feature;
    if (feature == FEATURE_NONE || model->slot_of[number])
        return model->slot_of[number];
    Slot *slot = &model->slots[model->slot_count];
    *slot = (Slot){0};
    for (int colour = 0; colour < 2; colour++)
        for (int factor = 0; factor < FACTORS; factor++)
            add(slot->vector + colour * WIDTH,
                model->rows[model->features[rule].rows[feature][colour][factor]].weights, 1, WIDTH);
    model->feature_of[model->slot_count] = number;
    return model->slot_of[number] = model->slot_count++;
}

/* Returns whether the point has any feature. */
static bool activate(Model *model, const Board *board, int cell, float *restrict pool)
{
    Rule rule = board->tables->rule;
    Point *point = &model->points[cell];
    const float *vectors[DIRECTIONS];
    int any = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int feature = five_feature(&model->features[rule], board, cell, direction);
        any |= point->slots[direction] = slot_for(model, rule, feature);
        vectors[direction] = model->slots[point->slots[direction]].vector;
    }
    float *restrict active = point->active;
    for (int i = 0; i < CHANNELS; i++) {
        float sum = vectors[0][i] + vectors[1][i] + vectors[2][i] + vectors[3][i];
        active[i] = fminf(fmaxf(sum, 0), CLIP);
        pool[i] += active[i] / POOL_DIVISOR;
    }
    point->error = 0;
    return any;
}

/* Returns the chance of a win, and lists the points that have features. */
static float forward(Model *model, const Board *board, Moves *seen)
{
    const Head *head = &model->weights.head;
    float pool[CHANNELS] = {0};
    five_moves_all(board, seen);
    int kept = 0;
    for (int i = 0; i < seen->count; i++)
        if (activate(model, board, seen->items[i], pool))
            seen->items[kept++] = seen->items[i];
    seen->count = kept;

    reorder(model->inputs, pool, board->turn);
    memcpy(model->hidden, head->hidden_bias[five_role(board->tables->rule, board->turn)],
           sizeof model->hidden);
    for (int i = 0; i < CHANNELS; i++)
        add(model->hidden, head->hidden[i], model->inputs[i], HIDDEN);
    memcpy(model->mix, head->policy_bias, sizeof model->mix);
    for (int i = 0; i < HIDDEN; i++) {
        model->hidden[i] = fmaxf(model->hidden[i], 0);
        add(model->mix, head->policy[i], model->hidden[i], CHANNELS);
    }
    return 1 / (1 + expf(-dot(model->hidden, head->value, HIDDEN)));
}

/* A softmax over the moves that the search would consider. */
static void study_moves(Model *model, const Board *board, int best, bool learns, Loss *loss)
{
    Moves moves;
    if (!five_moves_defending(board, &moves))
        five_moves_near(board, 3, &moves);
    const uint8_t *last = five_offset_kinds(model->features, board, 1);
    const uint8_t *own = five_offset_kinds(model->features, board, 2);
    const Head *head = &model->weights.head;
    float mix[CHANNELS], odds[BOARD_MAX_POINTS], total = 0, chosen = 0;
    reorder(mix, model->mix, board->turn);
    for (int i = 0; i < moves.count; i++) {
        int cell = moves.items[i];
        float rank = dot(model->points[cell].active, mix, CHANNELS) + head->recent[0][last[cell]] +
                     head->recent[1][own[cell]];
        total += odds[i] = expf(fminf(fmaxf(rank, -60), 60));
        chosen = cell == best ? odds[i] : chosen;
    }
    if (chosen == 0)
        return;
    loss->policy -= logf(chosen / total);
    loss->policies++;

    float mix_error[CHANNELS] = {0};
    for (int i = 0; learns && i < moves.count; i++) {
        int cell = moves.items[i];
        Point *point = &model->points[cell];
        point->error = POLICY_WEIGHT * (odds[i] / total - (float)(cell == best));
        add(mix_error, point->active, point->error, CHANNELS);
        model->gradient.head.recent[0][last[cell]] += point->error;
        model->gradient.head.recent[1][own[cell]] += point->error;
    }
    reorder(model->mix_error, mix_error, board->turn);
}

static void backward(Model *model, const Board *board, const Moves *seen, float value_error)
{
    const Head *head = &model->weights.head;
    Head *gradient = &model->gradient.head;
    float hidden_error[HIDDEN], input_error[CHANNELS], pool_error[CHANNELS], mix[CHANNELS];
    add(gradient->value, model->hidden, value_error, HIDDEN);
    add(gradient->policy_bias, model->mix_error, 1, CHANNELS);
    for (int i = 0; i < HIDDEN; i++) {
        add(gradient->policy[i], model->mix_error, model->hidden[i], CHANNELS);
        float error =
            value_error * head->value[i] + dot(head->policy[i], model->mix_error, CHANNELS);
        hidden_error[i] = model->hidden[i] > 0 ? error : 0;
    }
    add(gradient->hidden_bias[five_role(board->tables->rule, board->turn)], hidden_error, 1,
        HIDDEN);
    for (int i = 0; i < CHANNELS; i++) {
        add(gradient->hidden[i], hidden_error, model->inputs[i], HIDDEN);
        input_error[i] = dot(head->hidden[i], hidden_error, HIDDEN) / POOL_DIVISOR;
    }
    reorder(pool_error, input_error, board->turn);
    reorder(mix, model->mix, board->turn);

    for (int at = 0; at < seen->count; at++) {
        const Point *point = &model->points[seen->items[at]];
        float error[CHANNELS];
        for (int i = 0; i < CHANNELS; i++)
            error[i] = (pool_error[i] + point->error * mix[i]) *
                       (float)((point->active[i] > 0) & (point->active[i] < CLIP));
        for (int direction = 0; direction < DIRECTIONS; direction++)
            if (point->slots[direction])
                add(model->slots[point->slots[direction]].gradient, error, 1, CHANNELS);
    }
}

void model_study(Model *model, const Board *board, Lesson lesson, bool learns, Loss *loss)
{
    Moves seen;
    float chance = forward(model, board, &seen), tiny = 1e-6F;
    loss->value -=
        lesson.chance * logf(chance + tiny) + (1 - lesson.chance) * logf(1 - chance + tiny);
    loss->values++;
    memset(model->mix_error, 0, sizeof model->mix_error);
    if (lesson.cell != CELL_NONE)
        study_moves(model, board, lesson.cell, learns, loss);
    if (learns)
        backward(model, board, &seen, chance - lesson.chance);
}

static void adam(float *restrict weights, float *restrict gradient, float *restrict mean,
                 float *restrict square, int count, float rate, float decay)
{
    for (int i = 0; i < count; i++) {
        mean[i] += (gradient[i] - mean[i]) * 0.1F;
        square[i] += (gradient[i] * gradient[i] - square[i]) * 0.005F;
        weights[i] -= rate * (mean[i] / (sqrtf(square[i]) + 0.01F) + decay * weights[i]);
        gradient[i] = 0;
    }
}

void model_step(Model *model, float rate)
{
    bool touched[ROWS] = {0};
    for (; model->slot_count > 1; model->slot_count--) {
        int slot = model->slot_count - 1, number = model->feature_of[slot];
        model->slot_of[number] = 0;
        for (int i = 0; i < 2 * FACTORS; i++) {
            int row = model->features[number / MAX_FEATURES]
                          .rows[number % MAX_FEATURES][i / FACTORS][i % FACTORS];
            add(model->rows[row].gradient, model->slots[slot].gradient + i / FACTORS * WIDTH, 1,
                WIDTH);
            touched[row] = true;
        }
    }
    /* Adam's averages start at zero, so the first steps are kept small. */
    rate *= fminf(1, (float)++model->steps / 200);
    for (int i = 0; i < ROWS; i++) {
        Row *row = &model->rows[i];
        bool window = i >= ROWS_WINDOW;
        if (touched[i])
            adam(row->weights, row->gradient, row->mean, row->square, WIDTH,
                 window ? rate * WINDOW_RATE : rate, window ? WINDOW_DECAY : DECAY);
    }
    adam(model->weights.floats, model->gradient.floats, model->mean.floats, model->square.floats,
         HEAD_FLOATS, rate, DECAY);
}
