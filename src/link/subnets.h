/* Lists of subnets, as people write them: "10.1.0.0/16, fd00::/8". */
#pragma once

#include "src/link/address.h"

/* Of GInetAddressMask, or NULL and the reason. A bare address is a subnet of one. */
GPtrArray *subnets_parse(const char *text, GError **error);

/* The one spelling of such a list, or NULL and the reason. */
char *subnets_clean(const char *text, GError **error);

gboolean subnets_contain(const GPtrArray *subnets, Address *address);
