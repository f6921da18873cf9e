/* What a view needs of the /player commands, beside their rows. */
#pragma once

#include "src/command/command.h"
#include "src/profile/profile-backup.h"

/* What /player confirm would do: something that erases or replaces, and has been asked for. */
typedef struct {
    char *warning;
    char *remove, *overwrite; /* a profile's id, or a path; or else there is a backup to load */
    char *saved;              /* the id of the profile that would overwrite; NULL for our own */
    ProfileBackup *load;
} Consent;

void consent_free(Consent *consent);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Consent, consent_free)

/* "Who is playing?" may be asked before there is an app. This stands in for one, and takes the
 * /player requests that need nobody to be playing: all but "player", "rename" and "save". */
typedef struct BeforeStart {
    AppOptions *options;
    gboolean chosen; /* a player has been put in `options` */
    Consent *consent;
} BeforeStart;

gboolean before_start_run(BeforeStart *before, const Request *request, char **reply,
                          GError **error);

/* What the app awaits consent for, or NULL. */
const Consent *consent_awaited(App *app);
