/* Who plays whom. The organiser's program pairs, and every program checks. */
#pragma once

#include "src/tournament/tournament.h"

/* The pairs of the next round, as Pair, the top board first and any byes last. It is empty if there
 * can be no more: a round robin is complete, or a Swiss could only repeat a game.
 *
 * A round robin and a Swiss seat every player who is in, and need the last round to be over. An
 * arena gives no byes, and pairs only those who are in, have no game pending, and are `at_hand`:
 * here, and free or in a game of the arena. That is by player, and NULL in the other formats. */
GArray *pairing_make(const Tournament *tournament, const gboolean *at_hand);

/* Whether these pairs are legal as the next round. It does not ask for the ones that pairing_make
 * would give, so that releases may pair differently. The numbers in them are untrusted. */
gboolean pairing_check(const Tournament *tournament, const Pair *pairs, guint count,
                       GError **error);

/* For a Swiss whose organiser named no number. */
int pairing_usual_rounds(int players);
