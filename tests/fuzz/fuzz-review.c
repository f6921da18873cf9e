/* The input is a stored review of a short game. One that is read must be fit to show. */
#include "src/ai/review/stored.h"
#include "src/ai/review/words.h"
#include "src/view/library/annotate.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Action actions[] = {{ACTION_POINT, 19}, {ACTION_POINT, 18}};
    Position start = position_start(&game_reversi, game_reversi.size);
    g_autoptr(SavedGame) game = saved_game_new(&start, actions, G_N_ELEMENTS(actions), NULL);
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(Review) review = review_read(text, game);
    if (review) {
        g_free(review_report(review, game, TRUE));
        g_free(review_to_sgf(review, game));
        g_autofree char *written = review_write(review, game);
        g_autoptr(Review) again = review_read(written, game);
        g_assert(again);
    }
    return 0;
}
