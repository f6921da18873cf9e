/* A function that runs as a GTask, for a caller that must be able to wait for it without running
 * the main loop. */
#pragma once

#include <glib.h>

typedef struct Worker Worker;

Worker *worker_start(void (*work)(gpointer data), gpointer data);

/* Waits for at most that long. FALSE if the work goes on. */
gboolean worker_await(Worker *worker, double seconds);

/* Waits until the work is done, and frees the worker. */
void worker_finish(Worker *worker);
