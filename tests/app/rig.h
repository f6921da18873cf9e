/* Whole apps in this process, joined by socket pairs. Listening and dialling are wrapped away, so
 * nothing touches a network; and the players are visitors, so nothing touches the disk.
 *
 * A program that uses it has $(rig_files) among its sources and $(rig_flags) as its flags. */
#pragma once

#include "src/app/app.h"
#include "src/view/snapshot.h"

#include <gio/gio.h>

typedef struct {
    App *app;
    Key key;
    GString *said;   /* the text of each event so far, a line each */
    GSocket *socket; /* of the latest link */
} Seat;

/* In place of g_test_init. */
void rig_init(int *argc, char ***argv);

Seat *seat_new(const char *name);
Seat *seat_new_guest(const char *name, Seat *host); /* vouched for, and not yet linked */
void seat_free(Seat *seat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Seat, seat_free)

/* Links the two, and waits until each sees the other. */
void rig_meet(Seat *first, Seat *second);

/* Ends the seat's latest link, as a crash would. */
void rig_cut(Seat *seat);

/* Types a line, which must be accepted, and then settles. */
void rig_type(Seat *seat, const char *line);

/* Types a line, which must be refused with a reason that holds `cause`. */
void rig_refused(Seat *seat, const char *line, const char *cause);

/* Runs the main loop until all that has been sent is dealt with. Timers are not waited for. */
void rig_settle(void);

/* Runs it until the condition holds, and fails after a minute. */
#define rig_until(condition)                                                                       \
    for (Milliseconds rig_start = time_now(); !(condition);)                                       \
    rig_wait(rig_start, #condition)
void rig_wait(Milliseconds since, const char *what);
