/* train-lines makes the weights for five in a row, Connect6 and Pente from self-play.
 * tools/train/lines.sh is the schedule. */
#include "tools/train/lines.h"

#include "engine/search/five/five.h"
#include "engine/search/grid/engine.h"

#include <errno.h>
#include <stdlib.h>

enum { MEMORY = 10 << 20 };

static const char USAGE[] =
    "usage: train-lines new WEIGHTS\n"
    "       train-lines play FAMILY WEIGHTS GAMES NODES SEED >FILE\n"
    "       train-lines fit FAMILY WEIGHTS PASSES RATE_PER_MILLION FILE...\n"
    "       train-lines openings FAMILY WEIGHTS COUNT NODES SEED\n"
    "A FAMILY is five, connect6 or pente.\n";

static void set_five(void *searcher, const Position *position)
{
    FiveSearcher *self = searcher;
    five_board_set(&self->board, &self->shapes, position);
}

static void set_grid(void *searcher, const Position *position)
{
    GridSearcher *self = searcher;
    grid_board_set(&self->board, self->tactics, position);
}

/* clang-format off */
static const Family families[] = {
    {"five", {&game_gomoku, &game_gomoku_standard, &game_renju},
     {{0, 12}, {0, 15}, {0, 20}, {1, 15}, {1, 15}, {1, 15}, {1, 15}, {1, 15}, {2, 15}, {2, 15},
      {2, 15}, {2, 15}}, 2, set_five},
    {"connect6", {&game_connect6},
     {{0, 12}, {0, 15}, {0, 15}, {0, 19}, {0, 19}, {0, 19}, {0, 19}, {0, 19}, {0, 19}, {0, 19},
      {0, 19}, {0, 19}}, 5, set_grid},
    {"pente", {&game_pente},
     {{0, 9}, {0, 13}, {0, 13}, {0, 13}, {0, 19}, {0, 19}, {0, 19}, {0, 19}, {0, 19}, {0, 19},
      {0, 19}, {0, 19}}, 5, set_grid},
};
/* clang-format on */

G_GNUC_NORETURN static void fail(const char *subject, const char *problem)
{
    g_printerr("train-lines: %s: %s\n", subject, problem);
    exit(EXIT_FAILURE);
}

static int number(const char *text)
{
    gint64 value;
    if (!g_ascii_string_to_signed(text, 10, 1, G_MAXINT, &value, NULL))
        fail(text, "not a positive number");
    return (int)value;
}

static void open_trainer(Trainer *trainer, const char *name, const char *path, WeightsFile *copy)
{
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        if (g_str_equal(families[i].name, name))
            trainer->family = &families[i];
    if (!trainer->family)
        fail(name, "no such family of games");

    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &error);
    if (!file)
        fail(path, error->message);
    Weights weights = {g_mapped_file_get_contents(file), g_mapped_file_get_length(file)};
    for (int i = 0; i < MAX_GAMES && trainer->family->games[i]; i++) {
        const Game *game = trainer->family->games[i];
        trainer->searchers[i] = engine_for(game)->open(game, weights, MEMORY);
        if (!trainer->searchers[i])
            fail(path, "not the weights of this network");
    }
    *copy = *(const WeightsFile *)weights.bytes;
}

static void save(const WeightsFile *weights, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, (const char *)weights, sizeof *weights, &error))
        fail(path, error->message);
}

static void fit(const Trainer *trainer, WeightsFile *weights, char **arguments)
{
    g_autoptr(GPtrArray) studied = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func(g_free);
    for (char **path = arguments + 2; *path; path++) {
        FILE *in = fopen(*path, "rbe");
        if (!in)
            fail(*path, g_strerror(errno));
        if (!read_lessons(trainer, in, studied, held))
            fail(*path, "not a file of games");
        fclose(in);
    }
    if (held->len == 0)
        fail(arguments[2], "too few games");
    Model *model = model_new(trainer, weights);
    fit_model(model, studied, held, number(arguments[0]), (float)number(arguments[1]) / 1e6F);
    model_save(model, weights);
    g_aligned_free(model);
}

int main(int argc, char **argv)
{
    g_autofree WeightsFile *weights = g_new(WeightsFile, 1);
    if (argc == 3 && g_str_equal(argv[1], "new")) {
        randomise_weights(weights);
        save(weights, argv[2]);
        return EXIT_SUCCESS;
    }
    bool fits = argc >= 7 && g_str_equal(argv[1], "fit");
    bool plays = argc == 7 && g_str_equal(argv[1], "play");
    if (!fits && !plays && !(argc == 7 && g_str_equal(argv[1], "openings"))) {
        g_printerr("%s", USAGE);
        return 2;
    }

    Trainer trainer = {.random = fits ? 0 : number(argv[6])};
    open_trainer(&trainer, argv[2], argv[3], weights);
    if (fits) {
        fit(&trainer, weights, argv + 4);
        save(weights, argv[3]);
    } else if (plays) {
        write_games(&trainer, number(argv[4]), number(argv[5]), stdout);
    } else {
        print_openings(&trainer, number(argv[4]), number(argv[5]));
    }
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("standard output", "cannot be written");

    for (int i = 0; i < MAX_GAMES && trainer.searchers[i]; i++)
        lines_close(trainer.searchers[i]);
    return EXIT_SUCCESS;
}
