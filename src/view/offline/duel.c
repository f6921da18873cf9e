#include "src/view/offline/duel.h"

#include "engine/formats/gamefile.h"
#include "engine/formats/opening-list.h"
#include "engine/rules/opening.h"
#include "src/common/error.h"
#include "src/common/textfile.h"
#include "src/view/offline/duel-report.h"
#include "src/view/offline/search-options.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

enum { MAX_ELO = 1000, MAX_OPENINGS_BYTES = 8 << 20 };

void duel_options_clear(DuelOptions *options)
{
    position_options_clear(&options->position);
    g_free(options->time);
    g_free(options->second_time);
    g_free(options->grace);
    g_free(options->openings);
    g_free(options->encoding);
    g_free(options->save);
    g_free(options->sprt);
}

static gboolean read_openings(Duel *duel, const DuelOptions *options, GError **error)
{
    const char *path = options->openings;
    g_autofree char *complaint = NULL, *text = textfile_read_encoded(path, MAX_OPENINGS_BYTES,
                                                                     options->encoding, error);
    if (!text)
        return FALSE;
    duel->openings = opening_list_read(text, &duel->start, &complaint);
    if (!duel->openings)
        return fail(error, "%s: %s", path, complaint);

    uint64_t random = duel->seed;
    gpointer *list = duel->openings->pdata;
    for (guint left = duel->seed ? duel->openings->len : 0; left > 1; left--) {
        gpointer *chosen = &list[search_random(&random) % left], last = list[left - 1];
        list[left - 1] = *chosen;
        *chosen = last;
    }
    return TRUE;
}

static gboolean read_sprt(const char *text, Sprt *sprt, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 2);
    gint64 low, high;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_signed(parts[0], 10, -MAX_ELO, MAX_ELO - 1, &low, NULL) ||
        !g_ascii_string_to_signed(parts[1], 10, low + 1, MAX_ELO, &high, NULL))
        return fail_as(error, PARLOUR_ERROR_USAGE,
                       _("--sprt takes a lower and a higher whole number within %d of zero, such "
                         "as 0:20."),
                       MAX_ELO);
    *sprt = (Sprt){(double)low, (double)high};
    return TRUE;
}

static gboolean seat(Duel *duel, int index, const char *spec, const DuelOptions *options,
                     GError **error)
{
    Duellist *side = &duel->sides[index];
    g_autoptr(GError) problem = NULL;
    if (!opponent_check(spec, &duel->start, &problem))
        return fail_as(error, PARLOUR_ERROR_USAGE, "%s", problem->message);
    side->request = options->request;
    side->request.level = opponent_level(spec) ? opponent_level(spec) : LEVEL_MAX;
    side->request.depth = opponent_level(spec) ? 0 : options->request.depth;
    side->built_in = opponent_level(spec) != 0;
    side->title = opponent_title(spec);
    side->opponent = opponent_new(spec, 0);
    opponent_set_grace(side->opponent, duel->grace);
    return search_options_time(index && options->second_time ? options->second_time : options->time,
                               &side->request.seconds, error);
}

static gboolean arrange(Duel *duel, const DuelOptions *options, char **specs, GError **error)
{
    duel->seed = (uint64_t)options->seed;
    duel->grace = OPPONENT_GRACE_SECONDS;
    if (!position_options_read(&options->position, &duel->start, error) ||
        !search_options_time(options->grace, &duel->grace, error) ||
        (options->sprt && !read_sprt(options->sprt, &duel->sprt, error)) ||
        !seat(duel, 0, specs[0], options, error) || !seat(duel, 1, specs[1], options, error) ||
        (options->openings && !read_openings(duel, options, error)))
        return FALSE;
    duel->from_start = duel->start.opening != duel->start.game->openings[0] &&
                       (duel->start.opening->stages || duel->start.opening->dictate);

    if (g_str_equal(duel->sides[0].title, duel->sides[1].title)) {
        g_autofree char *shared = duel->sides[1].title;
        duel->sides[1].title = g_strconcat(shared, " (2)", NULL);
    }
    return opponent_prepare(duel->sides[0].opponent, &duel->start, NULL, error) &&
           opponent_prepare(duel->sides[1].opponent, &duel->start, NULL, error);
}

static gboolean save(FILE *file, const Duel *duel, const DuelGame *game)
{
    g_autoptr(SavedGame) saved = duel_game_to_saved(duel, game);
    g_autofree char *text = writer_write(writer_at(0), saved, NULL);
    return fputs(text, file) >= 0 && fflush(file) == 0;
}

/* FALSE, with the cause in errno, if a game could not be saved. */
static gboolean play(Duel *duel, const DuelOptions *options, DuelPrinter print, FILE *file)
{
    const DuelReport *report = options->json ? &duel_report_json : &duel_report_text;
    g_autofree DuelGame *game = g_new(DuelGame, 1);
    gboolean heard = TRUE;
    while (duel->games < (guint)options->games && !duel_is_decided(duel) && heard) {
        duel_play(duel, game);
        g_autofree char *line = report->game(duel, game);
        heard = print(line);
        gboolean saved = !file || save(file, duel, game);
        g_clear_error(&game->forfeit);
        if (!saved)
            return FALSE;
    }
    if (duel->games > 0) {
        g_autofree char *summary = report->summary(duel);
        print(summary);
    }
    return TRUE;
}

gboolean offline_duel(const DuelOptions *options, char **specs, DuelPrinter print, GError **error)
{
    g_auto(Duel) duel = {0};
    if (!arrange(&duel, options, specs, error))
        return FALSE;

    FILE *file = options->save ? fopen(options->save, "we") : NULL;
    gboolean done = ((file || !options->save) && play(&duel, options, print, file)) ||
                    fail(error, _("Cannot write %s: %s."), options->save, g_strerror(errno));
    if (file)
        fclose(file);
    return done;
}
