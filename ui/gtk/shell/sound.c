#include "ui/gtk/shell/sound.h"

#include <gdk/gdk.h>
#include <gsound.h>

struct Sound {
    GSoundContext *context;
    GCancellable *cancel;
    gboolean failed;
};

Sound *sound_new(void)
{
    Sound *sound = g_new0(Sound, 1);
    sound->cancel = g_cancellable_new();
    return sound;
}

void sound_free(Sound *sound)
{
    g_cancellable_cancel(sound->cancel);
    g_object_unref(sound->cancel);
    /* Freeing the context unloads libcanberra's driver, perhaps under a thread that is still ending
     * a sound. So the display keeps it until the program ends. */
    g_object_set_data(G_OBJECT(gdk_display_get_default()), "parlour-sound", sound->context);
    g_free(sound);
}

static void on_played(GObject *context, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    gsound_context_play_full_finish(GSOUND_CONTEXT(context), result, &error);
    /* Only sound_free cancels, and then `data` is gone. */
    if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        ((Sound *)data)->failed = TRUE;
}

void sound_play(Sound *sound, const char *name)
{
    if (!sound->context && !sound->failed) {
        sound->context = gsound_context_new(NULL, NULL);
        sound->failed = !sound->context;
    }
    if (!sound->failed)
        gsound_context_play_full(sound->context, sound->cancel, on_played, sound,
                                 GSOUND_ATTR_EVENT_ID, name, NULL);
}

gboolean sound_has_failed(const Sound *sound)
{
    return sound->failed;
}
