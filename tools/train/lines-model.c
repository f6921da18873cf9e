#include "tools/train/lines.h"

#include <math.h>
#include <string.h>

enum { HEAD_FLOATS = sizeof(Head) / sizeof(float), MAX_SLOTS = MAX_GAMES * MAX_FEATURES };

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
    _Alignas(64) float weights[WIDTH], gradient[WIDTH], mean[WIDTH], square[WIDTH];
} Row;

/* A feature that this step has met. Its rows are added up once, and share out its gradient. */
typedef struct {
    _Alignas(64) float vector[CHANNELS], gradient[CHANNELS];
} Slot;

typedef struct {
    _Alignas(64) float active[CHANNELS];
    int slots[DIRECTIONS];
    float error; /* of its rank */
} Point;

struct Model {
    Row rows[ROWS];
    HeadFloats weights, gradient, mean, square;
    int steps;

    const Trainer *trainer;
    Slot slots[MAX_SLOTS];
    int slot_count;
    int slot_of[MAX_SLOTS], feature_of[MAX_SLOTS]; /* features are numbered across the games */

    /* The position being studied. Channels are by colour, but `inputs` and `mix` by turn. */
    Point points[BOARD_MAX_POINTS];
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

void randomise_weights(WeightsFile *file)
{
    uint64_t random = 0;
    *file = (WeightsFile){LINES_MAGIC};
    for (int i = 0; i < HIDDEN; i++)
        randomise(file->head.policy[i], CHANNELS, 0.1F, &random);
    for (int i = 0; i < CHANNELS; i++)
        randomise(file->head.hidden[i], HIDDEN, 0.1F, &random);
    randomise(file->head.value, HIDDEN, 0.1F, &random);
    for (int row = ROWS_SHAPES; row < ROWS_ROLE; row++) {
        float weights[WIDTH];
        randomise(weights, WIDTH, 0.1F, &random);
        for (int i = 0; i < WIDTH; i++)
            file->rows[row][i] = (int16_t)lroundf(weights[i] * ROW_UNIT);
    }
}

Model *model_new(const Trainer *trainer, const WeightsFile *file)
{
    Model *model = g_aligned_alloc0(1, sizeof *model, _Alignof(Model));
    model->trainer = trainer;
    model->slot_count = 1; /* slot 0 is FEATURE_NONE's */
    model->weights.head = file->head;
    for (int row = 0; row < ROWS; row++)
        for (int i = 0; i < WIDTH; i++)
            model->rows[row].weights[i] = (float)file->rows[row][i] / ROW_UNIT;
    return model;
}

void model_save(const Model *model, WeightsFile *file)
{
    *file = (WeightsFile){LINES_MAGIC, model->weights.head};
    for (int row = 0; row < ROWS; row++)
        for (int i = 0; i < WIDTH; i++)
            file->rows[row][i] = (int16_t)lroundf(model->rows[row].weights[i] * ROW_UNIT);
}

static int row_of(const Model *model, int feature, Colour colour, int factor)
{
    const Network *network = &model->trainer->searchers[feature / MAX_FEATURES]->network;
    return network->features.rows[feature % MAX_FEATURES][colour][factor];
}

static int slot_for(Model *model, int feature)
{
    if (feature == FEATURE_NONE || model->slot_of[feature])
        return model->slot_of[feature];
    Slot *slot = &model->slots[model->slot_count];
    *slot = (Slot){0};
    for (int colour = 0; colour < 2; colour++)
        for (int factor = 0; factor < FACTORS; factor++)
            add(slot->vector + colour * WIDTH,
                model->rows[row_of(model, feature, colour, factor)].weights, 1, WIDTH);
    model->feature_of[model->slot_count] = feature;
    return model->slot_of[feature] = model->slot_count++;
}

static void activate(Model *model, const Sighting *seen, Point *point, float *restrict pool)
{
    const float *vectors[DIRECTIONS];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        point->slots[direction] = slot_for(model, seen->features[direction]);
        vectors[direction] = model->slots[point->slots[direction]].vector;
    }
    float *restrict active = point->active;
    for (int i = 0; i < CHANNELS; i++) {
        float sum = vectors[0][i] + vectors[1][i] + vectors[2][i] + vectors[3][i];
        active[i] = fminf(fmaxf(sum, 0), CLIP);
        pool[i] += active[i] / POOL_DIVISOR;
    }
    point->error = 0;
}

/* Returns the chance of a win. */
static float forward(Model *model, const Lesson *lesson)
{
    const Head *head = &model->weights.head;
    float pool[CHANNELS] = {0};
    for (int i = 0; i < lesson->count; i++)
        activate(model, &lesson->points[i], &model->points[i], pool);

    reorder(model->inputs, pool, lesson->turn);
    memcpy(model->hidden, head->hidden_bias[lesson->state], sizeof model->hidden);
    for (int i = 0; i < CHANNELS; i++)
        add(model->hidden, head->hidden[i], model->inputs[i], HIDDEN);
    memcpy(model->mix, head->policy_bias[lesson->state], sizeof model->mix);
    for (int i = 0; i < HIDDEN; i++) {
        model->hidden[i] = fmaxf(model->hidden[i], 0);
        add(model->mix, head->policy[i], model->hidden[i], CHANNELS);
    }
    return 1 / (1 + expf(-dot(model->hidden, head->value, HIDDEN)));
}

/* A softmax over the moves that the search would consider. */
static void study_moves(Model *model, const Lesson *lesson, bool learns, Loss *loss)
{
    float(*recent)[OFFSET_KINDS] = model->weights.head.recent[lesson->state];
    float mix[CHANNELS], odds[BOARD_MAX_POINTS] = {0}, total = 0;
    reorder(mix, model->mix, lesson->turn);
    for (int i = 0; i < lesson->count; i++) {
        Sighting seen = lesson->points[i];
        if (!seen.listed)
            continue;
        float rank = dot(model->points[i].active, mix, CHANNELS) + recent[0][seen.last] +
                     recent[1][seen.earlier];
        total += odds[i] = expf(fminf(fmaxf(rank, -30), 30));
    }
    loss->policy -= logf(odds[lesson->best] / total);
    loss->policies++;

    float mix_error[CHANNELS] = {0};
    recent = model->gradient.head.recent[lesson->state];
    for (int i = 0; learns && i < lesson->count; i++) {
        Point *point = &model->points[i];
        point->error = POLICY_WEIGHT * (odds[i] / total - (float)(i == lesson->best));
        add(mix_error, point->active, point->error, CHANNELS);
        recent[0][lesson->points[i].last] += point->error;
        recent[1][lesson->points[i].earlier] += point->error;
    }
    reorder(model->mix_error, mix_error, lesson->turn);
}

static void backward(Model *model, const Lesson *lesson, float value_error)
{
    const Head *head = &model->weights.head;
    Head *gradient = &model->gradient.head;
    float hidden_error[HIDDEN], input_error[CHANNELS], pool_error[CHANNELS], mix[CHANNELS];
    add(gradient->value, model->hidden, value_error, HIDDEN);
    add(gradient->policy_bias[lesson->state], model->mix_error, 1, CHANNELS);
    for (int i = 0; i < HIDDEN; i++) {
        add(gradient->policy[i], model->mix_error, model->hidden[i], CHANNELS);
        float error =
            value_error * head->value[i] + dot(head->policy[i], model->mix_error, CHANNELS);
        hidden_error[i] = model->hidden[i] > 0 ? error : 0;
    }
    add(gradient->hidden_bias[lesson->state], hidden_error, 1, HIDDEN);
    for (int i = 0; i < CHANNELS; i++) {
        add(gradient->hidden[i], hidden_error, model->inputs[i], HIDDEN);
        input_error[i] = dot(head->hidden[i], hidden_error, HIDDEN) / POOL_DIVISOR;
    }
    reorder(pool_error, input_error, lesson->turn);
    reorder(mix, model->mix, lesson->turn);

    /* Slot 0's gradient is never used. */
    for (const Point *point = model->points; point < model->points + lesson->count; point++) {
        float error[CHANNELS];
        for (int i = 0; i < CHANNELS; i++)
            error[i] = (pool_error[i] + point->error * mix[i]) *
                       (float)((point->active[i] > 0) & (point->active[i] < CLIP));
        for (int direction = 0; direction < DIRECTIONS; direction++)
            add(model->slots[point->slots[direction]].gradient, error, 1, CHANNELS);
    }
}

void model_study(Model *model, const Lesson *lesson, bool learns, Loss *loss)
{
    float chance = forward(model, lesson), tiny = 1e-6F;
    loss->value -=
        lesson->chance * logf(chance + tiny) + (1 - lesson->chance) * logf(1 - chance + tiny);
    loss->values++;
    memset(model->mix_error, 0, sizeof model->mix_error);
    if (lesson->best >= 0)
        study_moves(model, lesson, learns, loss);
    if (learns)
        backward(model, lesson, chance - lesson->chance);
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
            int row = row_of(model, number, i / FACTORS, i % FACTORS);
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
