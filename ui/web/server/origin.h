/* Keeps other sites' pages out, even when their names have been pointed at this computer. */
#pragma once

#include <gio/gio.h>

/* Whether a Host header names, in numbers, the address at which the request arrived. */
gboolean origin_host_is_own(const char *host, GInetAddress *own);

/* Whether an Origin header is that of the page at `host`. */
gboolean origin_matches(const char *origin, const char *host);
