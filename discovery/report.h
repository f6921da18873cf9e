/* What a responder tells the main thread. A plain value, which crosses a thread or a socket. */
#pragma once

#include "discovery/discovery.h"

#include <avahi-common/address.h>
#include <avahi-common/domain.h>

typedef enum {
    REPORT_FOUND,
    REPORT_LOST,
    REPORT_PUBLISHED,
    REPORT_WAITING, /* browsing, but the host has no name yet under which to publish */
    REPORT_DOWN,    /* neither browsing nor publishing */
} ReportKind;

typedef struct {
    ReportKind kind;
    int error;                      /* DOWN: an AVAHI_ERR_ code */
    char instance[AVAHI_LABEL_MAX]; /* FOUND and LOST */
    /* FOUND */
    Announcement announcement;
    char address[AVAHI_ADDRESS_STR_MAX];
    guint32 scope;
    guint16 port;
} Report;

typedef void (*ReportFunc)(const Report *report, gpointer data);
