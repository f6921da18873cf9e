#include "src/view/study/review.h"

#include "engine/rules/numbering.h"
#include "src/ai/review/words.h"
#include "src/view/study/coach.h"
#include "src/view/study/replay-cursor.h"
#include "src/view/study/words.h"

#include <glib/gi18n.h>

enum { SPOKEN_STEPS = 6 };

G_STATIC_ASSERT(FAULT_TALLIES == FAULT_MISSED_WIN - VERDICT_INACCURACY + 1);

static char *count_in_words(int kind, guint count)
{
    switch (kind) {
    case VERDICT_INACCURACY:
        return g_strdup_printf(ngettext("%u inaccuracy", "%u inaccuracies", count), count);
    case VERDICT_MISTAKE:
        return g_strdup_printf(ngettext("%u mistake", "%u mistakes", count), count);
    case VERDICT_BLUNDER:
        return g_strdup_printf(ngettext("%u blunder", "%u blunders", count), count);
    default:
        return g_strdup_printf(ngettext("%u missed win", "%u missed wins", count), count);
    }
}

static FaultTally tally_of(Pool *pool, const Review *review, Colour player, int kind)
{
    guint count = kind == FAULT_MISSED_WIN ? review_count_missed_wins(review, player)
                                           : review_count(review, player, kind);
    const char *words = pool_take(pool, count_in_words(kind, count));
    return (FaultTally){kind, count, fault_sign(&(Judgement){.verdict = kind % VERDICT_COUNT}),
                        words, pool_printf(pool, _("%s: %s"), colour_title(player), words)};
}

ReviewView review_view(Pool *pool, const Study *study)
{
    const ReplayCursor *cursor = study_cursor(study);
    const Review *review = coach_review(study);
    gboolean reviewable = cursor->game->length > 0;
    gboolean waiting = reviewable && coach_status(study).progress >= 0;
    ReviewView view = {
        .shown = reviewable || coach_status(study).barred,
        .offered = reviewable && !review && !waiting && !coach_status(study).barred,
        .reviewed = review != NULL,
        .counted = review && !waiting && coach_status(study).puzzles->stage == PUZZLES_OFF,
        .barred = pool_text(pool, coach_status(study).barred),
        .progress = waiting ? coach_status(study).progress : -1,
        .serial = coach_status(study).reviews,
        .ply = replay_cursor_is_game(cursor, cursor->ply) ? cursor->ply : cursor->fork,
    };
    for (Colour player = COLOUR_BLACK; view.counted && player <= COLOUR_WHITE; player++)
        for (int i = 0; i < FAULT_TALLIES; i++)
            view.tallies[player][i] = tally_of(pool, review, player, VERDICT_INACCURACY + i);
    return view;
}

json_t *review_view_json(const ReviewView *view)
{
    json_t *tallies = json_array();
    for (Colour player = COLOUR_BLACK; view->counted && player <= COLOUR_WHITE; player++) {
        for (int i = 0; i < FAULT_TALLIES; i++) {
            const FaultTally *tally = &view->tallies[player][i];
            json_array_append_new(
                tallies, json_pack("{ss si si ss ss ss}", "player", colour_word(player), "kind",
                                   tally->kind, "count", (int)tally->count, "sign", tally->sign,
                                   "words", tally->words, "name", tally->name));
        }
    }
    return json_pack("{sb sb sb ss? so si si so}", "shown", view->shown, "offered", view->offered,
                     "reviewed", view->reviewed, "barred", view->barred, "progress",
                     view->progress < 0 ? json_null() : json_real(view->progress), "serial",
                     (int)view->serial, "ply", (int)view->ply, "tallies", tallies);
}

static const GraphPoint *list_points(Pool *pool, const Review *review, const SavedGame *game)
{
    GraphPoint *points = pool_zeros(pool, GraphPoint, review->length + 1);
    Position position = saved_game_position(game, 0);
    int number = 0;
    for (guint ply = 0; ply <= review->length; ply++) {
        g_autofree char *outlook = outlook_describe(&review->outlooks[ply]);
        points[ply].chance = review->outlooks[ply].chance;
        /* Translators: %s is such as "Black 64%". */
        points[ply].text = pool_printf(pool, _("Move %u: %s"), (guint)number, outlook);
        if (ply < review->length) {
            move_number(&number, &position, saved_game_action(game, ply));
            position_apply_or_foul(&position, saved_game_action(game, ply));
        }
    }
    return points;
}

static void add_signs(Pool *pool, GraphView *view, const Review *review)
{
    GraphSign *signs = pool_zeros(pool, GraphSign, review->length);
    for (Verdict verdict = VERDICT_NONE; verdict < VERDICT_COUNT; verdict++) {
        for (guint i = 0; i < review->length; i++) {
            const Judgement *judgement = &review->judgements[i];
            if (judgement->verdict == verdict && judgement_is_fault(judgement))
                signs[view->sign_count++] =
                    (GraphSign){i + (guint)judgement->span, fault_sign(judgement),
                                verdict == VERDICT_INACCURACY};
        }
    }
    view->signs = signs;
}

const GraphView *graph_view(Pool *pool, const Study *study)
{
    const Review *review = coach_review(study);
    if (!review)
        return NULL;
    GraphView *view = pool_zeros(pool, GraphView, 1);
    view->length = review->length;
    view->points = list_points(pool, review, study_cursor(study)->game);
    add_signs(pool, view, review);

    GString *summary = g_string_new(NULL);
    guint steps = MIN(review->length, SPOKEN_STEPS);
    for (guint i = 1; i <= steps; i++)
        g_string_append_printf(summary, "%s%s", i > 1 ? "\n" : "",
                               view->points[review->length * i / steps].text);
    view->summary = pool_take(pool, g_string_free(summary, FALSE));
    return view;
}

json_t *graph_json(const GraphView *view)
{
    json_t *points = json_array(), *signs = json_array();
    for (guint ply = 0; ply <= view->length; ply++)
        json_array_append_new(points, json_pack("{sf ss}", "chance", view->points[ply].chance,
                                                "text", view->points[ply].text));
    for (guint i = 0; i < view->sign_count; i++)
        json_array_append_new(signs,
                              json_pack("{si ss sb}", "ply", (int)view->signs[i].ply, "sign",
                                        view->signs[i].sign, "slight", view->signs[i].slight));
    return json_pack("{so so ss}", "points", points, "signs", signs, "summary", view->summary);
}
