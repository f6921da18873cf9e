/* Tells machines apart. What a peer is told is of use to that peer alone, and only until this
 * machine next starts. */
#pragma once

#include "src/common/key.h"

/* Equal for players on one machine. It means nothing outside this run. */
typedef guint64 Machine;
enum { MACHINE_UNKNOWN, MACHINE_HERE }; /* any other value is another machine */

/* The same for all programs that share a running kernel and its network interfaces. */
Hash machine_secret(void);

/* What the holder of `secret` tells the program whose run is `run`. */
Hash machine_tag(const Hash *secret, const void *run, gsize run_size);

/* The other machine that goes by this tag. */
Machine machine_from_tag(const Hash *tag);

/* The hardware addresses of this machine's interfaces, which a clone of its disk does not share.
 * They are never sent. */
char **machine_hardware(void);
