/* JSON objects, one on each line, to and from another of Parlour's own processes. It never blocks,
 * and its memory is bounded. The program must ignore SIGPIPE. */
#pragma once

#include "src/common/json.h"

enum { MAX_PIPE_LINE = 2 * 1024 * 1024, MAX_PIPE_BACKLOG = 4 * 1024 * 1024 };

typedef struct LinePipe LinePipe;

/* Called from the main loop, and it may free the pipe. The last call has NULL: the other side has
 * closed, has sent what is not an object, or has left MAX_PIPE_BACKLOG bytes unread. */
typedef void (*LinePipeFunc)(json_t *message, gpointer data);

/* Takes both descriptors. */
LinePipe *line_pipe_new(int input, int output, LinePipeFunc received, gpointer data);
void line_pipe_free(LinePipe *pipe);

/* Takes the message. */
void line_pipe_send(LinePipe *pipe, json_t *message);

/* Closes the output once all has been written. Reading goes on. */
void line_pipe_finish(LinePipe *pipe);
