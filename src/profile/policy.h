/* What whoever runs the machine has set for everyone, in parlour/parlour.conf under /etc/xdg. */
#pragma once

#include "src/profile/setting.h"

typedef struct {
    char *values[SETTING_COUNT]; /* clean and checked; NULL where the file is silent */
    gboolean locked[SETTING_COUNT];
} Policy;

/* No file is no error. A file that cannot be understood is: a class must not end up in the open
 * lobby because of a typing mistake. */
gboolean policy_load(Policy *policy, GError **error);
gboolean policy_parse(Policy *policy, const char *text, GError **error);

void policy_clear(Policy *policy);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Policy, policy_clear)

/* Replaces %n, %u and %h by the account's real name, its login name and the host name. */
char *policy_expand_name(const char *pattern);
