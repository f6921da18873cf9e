/* The files or the text that the user has opened, to look through and perhaps import. */
#pragma once

#include "src/app/library/imports.h"
#include "src/app/library/reading.h"

typedef struct Opener Opener;

Opener *opener_new(Events *events, Imports *imports);
void opener_free(Opener *opener);

/* What is open stays so until the source has been read, and also if that is no game file. With
 * `importing`, its games go straight into the library unless something about them is in doubt. */
void opener_open(Opener *opener, const Source *source, gboolean importing);

void opener_close(Opener *opener);

typedef struct {
    Reading *reading;    /* NULL while nothing is open */
    const char *awaited; /* the title of what is being read, once that turns out to be slow */
    const char *refusal; /* why the latest change opened nothing, if it was text; or NULL */
    guint changes;       /* counts the changes to those three */
    guint summons;       /* counts those that the user is waiting to see */
} OpenerStatus;

OpenerStatus opener_status(const Opener *opener);
