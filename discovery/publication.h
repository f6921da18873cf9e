/* The service that we publish. A plain value, so that each responder can have its own copy. */
#pragma once

#include "discovery/discovery.h"

#include <avahi-common/domain.h>

enum { KEY_DIGITS = 5 }; /* with which an instance name starts */

typedef struct {
    char stem[32]; /* a little of the key, then random; all our instance names start with it */
    char instance[AVAHI_LABEL_MAX];
    Announcement announcement;
    guint16 port;
} Publication;

/* `stem` is NULL for a new one. */
Publication publication_make(const char *stem, const Announcement *announcement, guint16 port);

/* Takes another instance name, after a collision. */
void publication_rename(Publication *publication);
