/* What surrounds the pages: who is playing, the title, and the accent colour. */
#pragma once

#include "engine/rules/position.h"
#include "src/view/snapshot.h"

typedef struct {
    const char *title;

    Key key; /* this player's */
    const char *name, *label;
    const char *spoken; /* "Profile: Ada" */
    gboolean visitor, do_not_disturb;
    gboolean hosting; /* the door is open, or guests are inside */

    /* The game on the board. */
    gboolean has_game;
    gboolean local;         /* it has no chat and needs no network */
    const char *page_after; /* where to go from the Play page once it has left the board */

    /* The colour that this player holds, or COLOUR_NONE. A finished game tints only its own page.
     */
    Colour accent, accent_at_board;
} ShellView;

const ShellView *shell_view(Pool *pool);
json_t *shell_json(const ShellView *view);
