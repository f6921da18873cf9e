/* train-reversi: makes data/weights/reversi.bin and the balanced openings, from self-play alone. */
#include "tools/train/reversi-train.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *path;
    char *network;
    int seed, rounds, games, depth, solves, window, passes, count;
    double rate, last_rate;
} Options;

static void give_up(const char *problem)
{
    g_printerr("train-reversi: %s\n", problem);
    exit(EXIT_FAILURE);
}

static void load(const char *path, void *bytes, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *contents = NULL;
    size_t length;
    if (!g_file_get_contents(path, &contents, &length, &error))
        give_up(error->message);
    if (length != size)
        give_up(g_strdup_printf("%s should have %zu bytes, and has %zu", path, size, length));
    memcpy(bytes, contents, size);
}

static void save(const char *path, const void *bytes, size_t size)
{
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, bytes, (gssize)size, &error))
        give_up(error->message);
}

/* Each round plays games with the latest weights, then learns from those of the last few rounds. */
static void learn(const Options *options, Model *model, uint64_t *random)
{
    Learner *learner = learner_new(random);
    if (options->network && g_file_test(options->network, G_FILE_TEST_EXISTS)) {
        load(options->network, &learner->network, sizeof learner->network);
        load(options->path, model, sizeof *model);
    } else {
        model->spread[0] = logf(SQUARES); /* prunes nothing until it is fitted */
    }
    learner_export(learner, model);

    size_t room = (size_t)options->games * SQUARES, capacity = room * (size_t)options->window;
    g_autofree Sample *samples = g_new(Sample, capacity);
    g_autofree Sample *fresh = g_new(Sample, room);
    size_t stored = 0;
    for (int round = 0; round < options->rounds; round++) {
        Searcher *searcher = open_searcher(model, 5);
        size_t count = 0;
        for (int game = 0; game < options->games; game++)
            count +=
                (size_t)play_game(searcher, options->depth, options->solves, random, fresh + count);
        searcher_close(searcher);
        for (size_t i = 0; i < count; i++)
            samples[stored++ % capacity] = fresh[i];

        double error = sqrt(learner_meet(learner, fresh, count));
        double progress = (double)round / MAX(options->rounds - 1, 1);
        learner_learn(learner, samples, MIN(stored, capacity), count * (size_t)options->passes,
                      options->rate + (options->last_rate - options->rate) * progress, random);
        learner_export(learner, model);
        g_print("round %d: off by %.3f discs on new games\n", round + 1, error);
    }

    save(options->path, model, sizeof *model);
    if (options->network)
        save(options->network, &learner->network, sizeof learner->network);
    g_aligned_free(learner);
}

static void fit(const Options *options, Model *model, uint64_t *random)
{
    load(options->path, model, sizeof *model);
    fit_spread(model, options->games, random);
    fit_chance(model, 20 * options->games, random);
    save(options->path, model, sizeof *model);
}

static void openings(const Options *options, Model *model, uint64_t *random)
{
    load(options->path, model, sizeof *model);
    print_openings(model, options->count, options->depth, random);
}

static const struct {
    const char *name;
    void (*run)(const Options *options, Model *model, uint64_t *random);
} commands[] = {{"learn", learn}, {"fit", fit}, {"openings", openings}};

int main(int argc, char **argv)
{
    Options options = {.seed = 1,
                       .rounds = 10,
                       .games = 1000,
                       .depth = 2,
                       .solves = 9,
                       .window = 10,
                       .passes = 2,
                       .count = 1000,
                       .rate = 0.001,
                       .last_rate = 0.001};
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_INT, &options.seed, "Of every random choice", "N"},
        {"games", 0, 0, G_OPTION_ARG_INT, &options.games, "In a round, or to fit to", "N"},
        {"depth", 0, 0, G_OPTION_ARG_INT, &options.depth, "Of each search", "PLIES"},
        {"solves", 0, 0, G_OPTION_ARG_INT, &options.solves, "Empty squares to solve", "N"},
        {"rounds", 0, 0, G_OPTION_ARG_INT, &options.rounds, "Of playing and learning", "N"},
        {"window", 0, 0, G_OPTION_ARG_INT, &options.window, "Rounds that games are kept", "N"},
        {"passes", 0, 0, G_OPTION_ARG_INT, &options.passes, "Lessons for each new board", "N"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &options.rate, "Of learning, at first", "RATE"},
        {"last-rate", 0, 0, G_OPTION_ARG_DOUBLE, &options.last_rate, "And at last", "RATE"},
        {"network", 0, 0, G_OPTION_ARG_FILENAME, &options.network,
         "The unrounded weights, from which a later run goes on", "FILE"},
        {"count", 0, 0, G_OPTION_ARG_INT, &options.count, "Of openings", "N"},
        {NULL},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("learn|fit|openings WEIGHTS");
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error))
        give_up(error->message);
    if (options.games < 1 || options.depth < 1 || options.window < 1 || options.passes < 1)
        give_up("--games, --depth, --window and --passes must be at least 1");

    for (size_t i = 0; argc == 3 && i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(argv[1], commands[i].name)) {
            Model *model = g_aligned_alloc0(1, sizeof *model, alignof(Model));
            uint64_t random = (uint64_t)options.seed;
            options.path = argv[2];
            commands[i].run(&options, model, &random);
            g_aligned_free(model);
            g_free(options.network);
            return EXIT_SUCCESS;
        }
    g_printerr("%s", g_option_context_get_help(context, TRUE, NULL));
    return 2;
}
