/* The TXT record of a _parlour._tcp service, as docs/reference/protocol.md defines it. */
#pragma once

#include "discovery/discovery.h"

#include <avahi-common/strlst.h>

#define SERVICE_TYPE "_parlour._tcp"
#define SERVICE_DOMAIN "local"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AvahiStringList, avahi_string_list_free)

AvahiStringList *txt_encode(const Announcement *announcement);

/* FALSE unless the version and the key hint are well formed. Unknown keys are ignored. */
gboolean txt_parse(const AvahiStringList *txt, Announcement *announcement);
