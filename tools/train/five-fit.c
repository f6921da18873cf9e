#include "tools/train/five-fit.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum { BATCH = 512, HELD_BACK = 25, MAX_CHECKED = 40000 };

/* How much of a position's target comes from the searches later in its game. */
static const float LOOKAHEAD = 0.7F;

typedef struct {
    const Record *record;
    int ply;
    float chance;
} Sample;

/* An empty board for each rule and size, since setting one up costs more than replaying a game. */
typedef struct {
    Board empty[RULES][BOARD_MAX_SIZE + 1];
    Board played;
} Boards;

static Board *replay(Boards *boards, const Model *model, const Record *record, int ply)
{
    Board *empty = &boards->empty[record->rule][record->size], *board = &boards->played;
    if (!empty->size) {
        Position position = position_empty(game_of_rule(record->rule), record->size);
        five_board_set(empty, model_shapes(model, record->rule), &position);
    }
    *board = *empty;
    while (board->ply < ply)
        five_play(board, five_cell(record->size, record->points[board->ply]));
    return board;
}

/* Takes the positions that the search would evaluate: those without a four to make or block. */
static void add_samples(GArray *samples, Boards *boards, const Model *model, const Record *record)
{
    Board *board = replay(boards, model, record, record->length);
    float later = 0.5F;
    for (int ply = record->length - 1; ply >= record->opening; ply--) {
        five_undo(board);
        float searched = 1 / (1 + expf(-(float)record->scores[ply] / SCORE_UNIT));
        bool decided = abs(record->scores[ply]) > MAX_EVALUATION;
        later = decided ? searched : (1 - LOOKAHEAD) * searched + LOOKAHEAD * (1 - later);
        if (five_duty(board).kind == DUTY_FREE)
            g_array_append_vals(samples, &(Sample){record, ply, later}, 1);
    }
}

static void study(Model *model, Boards *boards, Sample sample, bool learns, Loss *loss)
{
    const Record *record = sample.record;
    bool lost = record->scores[sample.ply] < -MAX_EVALUATION;
    Lesson lesson = {sample.chance,
                     lost ? CELL_NONE : five_cell(record->size, record->points[sample.ply])};
    model_study(model, replay(boards, model, record, sample.ply), lesson, learns, loss);
}

static void print_loss(const char *what, Loss loss)
{
    printf("%s: value %.4f, policy %.4f\n", what, loss.value / loss.values,
           loss.policy / loss.policies);
}

static void learn(Model *model, Boards *boards, Sample *samples, int count, int lessons, float rate)
{
    uint64_t random = (uint64_t)count;
    Loss loss = {0};
    for (int lesson = 0; lesson < lessons; lesson++) {
        /* A shuffle, one step at a time. */
        int at = lesson % count;
        int other = at + (int)(search_random(&random) % (count - at));
        Sample sample = samples[other];
        samples[other] = samples[at];
        samples[at] = sample;

        if (lesson == lessons - lessons / 10)
            loss = (Loss){0};
        study(model, boards, sample, true, &loss);
        if (lesson % BATCH == BATCH - 1)
            model_step(model, rate * (1 - (float)lesson / (float)lessons));
    }
    print_loss("studied", loss);
}

bool fit_model(Model *model, const Record *records, int count, int lessons, float rate)
{
    g_autofree Boards *boards = g_new0(Boards, 1);
    g_autoptr(GArray) studied = g_array_new(FALSE, FALSE, sizeof(Sample));
    g_autoptr(GArray) held = g_array_new(FALSE, FALSE, sizeof(Sample));
    for (int i = 0; i < count; i++)
        add_samples(i % HELD_BACK == 0 ? held : studied, boards, model, &records[i]);
    if (studied->len == 0)
        return false;
    printf("%d games, %u positions\n", count, studied->len + held->len);
    learn(model, boards, (Sample *)studied->data, (int)studied->len, lessons, rate);

    Loss loss = {0};
    for (int i = (int)held->len - 1; i >= 0 && loss.values < MAX_CHECKED; i--)
        study(model, boards, g_array_index(held, Sample, i), false, &loss);
    print_loss("held back", loss);
    return true;
}
