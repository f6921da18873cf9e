/* Beside the board: the two players, and what a player can do besides moving. */
#pragma once

#include "src/common/terms.h"
#include "src/view/card.h"
#include "src/view/play/seats.h"

/* A game has those of its own kind, if any. */
typedef enum {
    CONTROL_TAKEBACK, /* over the network */
    CONTROL_ABORT,
    CONTROL_OFFER_DRAW,
    CONTROL_RESIGN,
    CONTROL_LINE, /* on this computer */
    CONTROL_HINT,
    CONTROL_UNDO,
    CONTROL_RESTART,
    CONTROL_LOCAL_DRAW,
    CONTROL_LOCAL_RESIGN,
    CONTROL_QUIT,
    CONTROL_COUNT
} Control;

typedef struct {
    const char *title;
    Terms terms;
    const char *moment; /* the moves are the same for as long as this is */
    SeatView near, far;
    Button controls[CONTROL_COUNT];
    gboolean offers_keep_playing, keep_playing;
} PlayPanel;

/* NULL if there is no game. */
const PlayPanel *play_panel(Pool *pool);
json_t *play_panel_json(const PlayPanel *panel);
