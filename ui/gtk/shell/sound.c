#include "ui/gtk/shell/sound.h"

#include <gdk/gdk.h>
#include <gsound.h>

struct Speaker {
    GSoundContext *context;
    GCancellable *cancel;
    gboolean failed;
};

Speaker *speaker_new(void)
{
    Speaker *speaker = g_new0(Speaker, 1);
    speaker->cancel = g_cancellable_new();
    return speaker;
}

void speaker_free(Speaker *speaker)
{
    g_cancellable_cancel(speaker->cancel);
    g_object_unref(speaker->cancel);
    /* Freeing the context unloads libcanberra's driver, perhaps under a thread that is still ending
     * a sound. So the display keeps it until the program ends. */
    g_object_set_data(G_OBJECT(gdk_display_get_default()), "parlour-sound", speaker->context);
    g_free(speaker);
}

static void on_played(GObject *context, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    gsound_context_play_full_finish(GSOUND_CONTEXT(context), result, &error);
    /* Only speaker_free cancels, and then `data` is gone. */
    if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        ((Speaker *)data)->failed = TRUE;
}

void speaker_play(Speaker *speaker, const char *sound)
{
    if (!speaker->context && !speaker->failed) {
        speaker->context = gsound_context_new(NULL, NULL);
        speaker->failed = !speaker->context;
    }
    if (!speaker->failed)
        gsound_context_play_full(speaker->context, speaker->cancel, on_played, speaker,
                                 GSOUND_ATTR_EVENT_ID, sound, NULL);
}

gboolean speaker_has_failed(const Speaker *speaker)
{
    return speaker->failed;
}
