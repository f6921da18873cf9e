/* Keeps a guest's page up to date: it sends the sections that have changed, and the cues. */
#pragma once

#include "src/common/line-pipe.h"
#include "src/view/guest/screen.h"

typedef struct Feed Feed;

/* It borrows all three. */
Feed *feed_new(App *app, GuestScreen *screen, LinePipe *door);
void feed_free(Feed *feed);

void feed_send_all(Feed *feed);

/* Takes a message for the door, and sends it after the snapshot that shows what has been done. */
void feed_answer(Feed *feed, json_t *answer);

/* Nothing is worked out for a browser that is not listening. */
void feed_set_paused(Feed *feed, gboolean paused);
