/* train-five makes data/weights/five.bin from self-play. tools/train/five.sh is the schedule. */
#include "tools/train/five-fit.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] = "usage: train-five new WEIGHTS\n"
                            "       train-five play WEIGHTS GAMES NODES SEED >FILE\n"
                            "       train-five fit WEIGHTS POSITIONS RATE_PER_MILLION FILE...\n";

G_GNUC_NORETURN static void fail(const char *subject, const char *problem)
{
    g_printerr("train-five: %s: %s\n", subject, problem);
    exit(EXIT_FAILURE);
}

static int number(const char *text)
{
    gint64 value;
    if (!g_ascii_string_to_signed(text, 10, 1, G_MAXINT, &value, NULL))
        fail(text, "not a positive number");
    return (int)value;
}

static GMappedFile *map(const char *path)
{
    g_autoptr(GError) error = NULL;
    GMappedFile *file = g_mapped_file_new(path, FALSE, &error);
    if (!file)
        fail(path, error->message);
    return file;
}

static const WeightsFile *weights_in(GMappedFile *file, const char *path)
{
    const WeightsFile *weights = (const void *)g_mapped_file_get_contents(file);
    if (g_mapped_file_get_length(file) != sizeof *weights ||
        memcmp(weights->magic, FIVE_MAGIC, sizeof FIVE_MAGIC) != 0)
        fail(path, "not the weights of this network");
    return weights;
}

static void save(const Model *model, const char *path)
{
    g_autofree WeightsFile *weights = g_new(WeightsFile, 1);
    g_autoptr(GError) error = NULL;
    model_save(model, weights);
    if (!g_file_set_contents(path, (const char *)weights, sizeof *weights, &error))
        fail(path, error->message);
}

static void append_games(GArray *records, const char *path)
{
    g_autoptr(GMappedFile) file = map(path);
    const Record *games = (const void *)g_mapped_file_get_contents(file);
    size_t count = g_mapped_file_get_length(file) / sizeof *games;
    for (size_t i = 0; i < count; i++)
        if (!record_is_sound(&games[i]))
            fail(path, "not a file of games");
    g_array_append_vals(records, games, count);
}

static void fit(char **arguments)
{
    g_autoptr(GMappedFile) file = map(arguments[0]);
    g_autofree Model *model = model_new(weights_in(file, arguments[0]));
    g_autoptr(GArray) records = g_array_new(FALSE, FALSE, sizeof(Record));
    for (char **path = arguments + 3; *path; path++)
        append_games(records, *path);
    if (!fit_model(model, (const Record *)records->data, (int)records->len, number(arguments[1]),
                   (float)number(arguments[2]) / 1e6F))
        fail(arguments[3], "too few games");
    save(model, arguments[0]);
}

static void play(char **arguments)
{
    g_autoptr(GMappedFile) file = map(arguments[0]);
    Weights weights = {weights_in(file, arguments[0]), sizeof(WeightsFile)};
    if (!play_games(weights, number(arguments[1]), number(arguments[2]), number(arguments[3]),
                    stdout) ||
        fflush(stdout) != 0)
        fail("standard output", "cannot write the games");
}

int main(int argc, char **argv)
{
    if (argc == 3 && g_str_equal(argv[1], "new")) {
        g_autofree Model *model = model_new(NULL);
        save(model, argv[2]);
    } else if (argc == 6 && g_str_equal(argv[1], "play")) {
        play(argv + 2);
    } else if (argc >= 6 && g_str_equal(argv[1], "fit")) {
        fit(argv + 2);
    } else {
        g_printerr("%s", USAGE);
        return 2;
    }
    return EXIT_SUCCESS;
}
