#include "tools/train/lines.h"

enum { BATCH = 512 };

static void print_loss(const char *what, Loss loss)
{
    printf("%s: value %.4f, policy %.4f\n", what, loss.value / loss.values,
           loss.policy / loss.policies);
}

void fit_model(Model *model, GPtrArray *studied, const GPtrArray *held, int passes, float rate)
{
    uint64_t random = studied->len, count = studied->len, lessons = count * passes;
    Loss loss = {0};
    for (uint64_t done = 0; done < lessons; done++) {
        /* A shuffle, one step at a time. */
        gpointer *next = &studied->pdata[done % count];
        gpointer *other = next + search_random(&random) % (count - done % count), lesson = *other;
        *other = *next;
        *next = lesson;

        if (done == lessons - lessons / 10)
            loss = (Loss){0};
        model_study(model, lesson, true, &loss);
        if (done % BATCH == BATCH - 1)
            model_step(model, rate * (1 - (float)done / (float)lessons));
    }
    printf("%u positions\n", studied->len);
    print_loss("studied", loss);

    loss = (Loss){0};
    for (guint i = 0; i < held->len; i++)
        model_study(model, held->pdata[i], false, &loss);
    print_loss("held back", loss);
}
