/* The guests' player processes. Nothing of a guest's is on their command lines. */
#pragma once

#include "ui/web/server/logic/world.h"

typedef struct {
    /* Each message, and then NULL once the process has ended, after which it is freed. */
    void (*hear)(const char *id, json_t *message, gpointer data);
    gpointer data;
    int count;
} Processes;

Process *process_start(Processes *processes, const char *id, GError **error);

/* Both take the message. One that has not ended after PLAYER_END_MS is killed. */
void process_tell(Process *process, json_t *message);
void process_end(Process *process, json_t *last);
