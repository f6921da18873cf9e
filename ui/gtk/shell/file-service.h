/* Lets a start that only opens files give them to a window that is running, over the session bus.
 * Every window queues for one name there, so the oldest is asked first. GApplication's own way
 * would give them to the oldest alone, whoever is playing there. */
#pragma once

#include "src/profile/options.h"

#include <gio/gio.h>

/* Whether a running window has taken the files: any, or that of the player whom `options` name. */
gboolean file_service_hand_over(char **files, const AppOptions *options);

/* `player` is what the other start's --profile or --name said, or empty. `startup_id`, which may be
 * empty too, entitles the window to come to the front. Returns whether the files are taken. */
typedef gboolean (*FilesOffered)(char **paths, const char *player, const char *startup_id,
                                 gpointer data);

typedef struct FileService FileService;

FileService *file_service_new(GDBusConnection *bus, FilesOffered offered, gpointer data);
void file_service_free(FileService *service);
