/* The question of what is to become of a live game, and of guests, when the player leaves. */
#pragma once

#include "src/view/card.h"

typedef enum {
    LEAVE_AT_ONCE,  /* nothing is at stake */
    LEAVE_IN_DOUBT, /* the rest of the snapshot holds the question */
    LEAVE_NOT_NOW,  /* the game has ended while the player waited for an adjournment */
} LeaveState;

/* To take any of the first two is to leave. */
typedef enum { LEAVE_RESIGN, LEAVE_ANYWAY, LEAVE_ADJOURN, LEAVE_ANSWERS } LeaveAnswer;

typedef struct {
    LeaveState state;
    const char *title, *detail;
    Button answers[LEAVE_ANSWERS]; /* an underscore marks each label's mnemonic */
    LeaveAnswer usual;             /* LEAVE_ANSWERS if it is to stay */
} LeaveView;

/* `adjourning` is whether LEAVE_ADJOURN has been taken. */
const LeaveView *leave_view(Pool *pool, gboolean adjourning);
json_t *leave_json(const LeaveView *view);
