/* "Guest of NAME": what a host and a guest both sign, to say that the host's computer holds the
 * guest's key. It names both keys, so it is of no use to a third. */
#pragma once

#include "src/common/bytes.h"
#include "src/common/limits.h"
#include "src/common/signature.h"

/* All zeros for a player who is nobody's guest. */
typedef struct {
    Key host;
    char host_name[4 * MAX_NAME_CHARACTERS + 1];
    Signature by_host, by_guest;
} Voucher;

static inline gboolean voucher_is_set(const Voucher *voucher)
{
    return voucher->host_name[0] != '\0';
}

static inline gboolean voucher_is_from(const Voucher *voucher, const Key *host)
{
    return voucher_is_set(voucher) && key_equal(&voucher->host, host);
}

/* The host's half, and then the guest's. */
Voucher voucher_issue(const Signer *host, const char *host_name, const Key *guest);
void voucher_countersign(Voucher *voucher, const Signer *guest);

gboolean voucher_holds(const Voucher *voucher, const Key *guest);

void voucher_put(GByteArray *bytes, const Voucher *voucher);
Voucher voucher_get(Reader *reader); /* unchecked */

/* The same bytes by themselves. Whatever is malformed, NULL too, is read as no voucher. */
GBytes *voucher_encode(const Voucher *voucher);
Voucher voucher_decode(GBytes *bytes);
