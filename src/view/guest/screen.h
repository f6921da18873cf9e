/* All that a guest's page shows, and where the guest is in it. That is kept here and not in the
 * browser, so that a reload loses nothing. */
#pragma once

#include "src/common/event.h"
#include "src/view/snapshot.h"

typedef struct GuestScreen GuestScreen;

GuestScreen *guest_screen_new(App *app);
void guest_screen_free(GuestScreen *screen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GuestScreen, guest_screen_free)

/* An object with every section; one that is not on show is null. Ask again after each request,
 * event and change, and after `lifetime` unless that is -1. */
json_t *guest_screen_json(GuestScreen *screen, Milliseconds *lifetime);

/* Does a local request. Its answer is JSON's null if it has none; NULL is a refusal. */
json_t *guest_screen_request(GuestScreen *screen, const Request *request, GError **error);

/* These give a cue, or NULL. The second is for after each snapshot. */
json_t *guest_screen_event(GuestScreen *screen, const Event *event);
json_t *guest_screen_turn(GuestScreen *screen);
