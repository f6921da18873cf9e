/* The process of parlour-door, and the messages to and from it. It ends when we do. */
#pragma once

#include "src/common/json.h"

typedef struct DoorProcess DoorProcess;

/* Called from the main loop. */
typedef struct {
    void (*message)(const json_t *message, gpointer data); /* never after door_process_end */
    void (*ended)(gboolean as_asked, gpointer data);       /* the process has gone */
} DoorHandlers;

DoorProcess *door_process_start(const DoorHandlers *handlers, gpointer data, GError **error);
void door_process_free(DoorProcess *door); /* once it has ended */

/* Both do nothing if the door is NULL or is ending. The first takes the message. */
void door_process_send(DoorProcess *door, json_t *message);
void door_process_end(DoorProcess *door);
