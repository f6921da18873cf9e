/* The text after "=" in the lab's file, which people quote and comment in many ways. */
#pragma once

#include <glib.h>

/* Both take the quotes and the comment off clean text. A name or a passphrase might itself hold
 * what starts a comment; where that cannot be told, the first gives NULL and the reason. */
char *policy_text(const char *written, GError **error);
char *policy_list(const char *written); /* of words, which “;” may separate */
