#include "src/app/library/opener.h"

/* Most files are read within this time, and a word about waiting would only flash past. */
enum { QUICK_READING_MS = 200 };

struct Opener {
    Events *events;
    Imports *imports;
    Reading *open;
    char *refusal;
    guint changes, summons;

    GCancellable *reading; /* these two are NULL unless something is being read */
    char *title;
    guint quick; /* the timer, until the reading turns out to be slow */
    gboolean importing;
};

Opener *opener_new(Events *events, Imports *imports)
{
    Opener *opener = g_new(Opener, 1);
    *opener = (Opener){events, imports};
    return opener;
}

static void stop_reading(Opener *opener)
{
    g_cancellable_cancel(opener->reading);
    g_clear_object(&opener->reading);
    g_clear_pointer(&opener->title, g_free);
    g_clear_pointer(&opener->refusal, g_free);
    g_clear_handle_id(&opener->quick, g_source_remove);
}

void opener_free(Opener *opener)
{
    stop_reading(opener);
    g_clear_pointer(&opener->open, reading_unref);
    g_free(opener);
}

static void announce(Opener *opener, gboolean summons)
{
    opener->changes++;
    opener->summons += summons;
    events_changed(opener->events);
}

static gboolean on_slow(gpointer data)
{
    Opener *opener = data;
    opener->quick = 0;
    announce(opener, TRUE);
    return G_SOURCE_REMOVE;
}

/* Games are looked over first if any was left out, or their rules or names are in doubt. */
static gboolean import_at_once(Opener *opener, const Reading *reading)
{
    return opener->importing && !reading->problem_count && !reading->warnings->len &&
           !reading->sample &&
           imports_add(opener->imports, reading->games, reading->source.title, NULL);
}

/* Pasting the wrong thing is a slip, and not worth an error that stands. */
static void turn_down(Opener *opener, const Reading *reading)
{
    for (guint i = 0; i < reading->problems->len; i++) {
        const char *problem = reading->problems->pdata[i];
        if (!reading->source.text)
            events_tell(opener->events, EVENT_ERROR, "%s", problem);
        else if (!opener->refusal)
            opener->refusal = g_strdup(problem);
    }
}

/* After a slow reading the user has been summoned already, and is not called back. */
static void on_read(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autoptr(Reading) reading = reading_finish(result);
    if (!reading)
        return;
    Opener *opener = data;
    gboolean quick = opener->quick != 0;
    stop_reading(opener);
    gboolean opens = reading->recognised && !import_at_once(opener, reading);
    if (opens) {
        g_clear_pointer(&opener->open, reading_unref);
        opener->open = g_steal_pointer(&reading);
    } else {
        turn_down(opener, reading);
    }
    announce(opener, opens && quick);
}

void opener_open(Opener *opener, const Source *source, gboolean importing)
{
    stop_reading(opener);
    opener->reading = g_cancellable_new();
    opener->importing = importing;
    opener->title = g_strdup(source->title);
    opener->quick = g_timeout_add(QUICK_READING_MS, on_slow, opener);
    reading_start(source, opener->reading, on_read, opener);
}

void opener_close(Opener *opener)
{
    stop_reading(opener);
    g_clear_pointer(&opener->open, reading_unref);
    announce(opener, FALSE);
}

OpenerStatus opener_status(const Opener *opener)
{
    return (OpenerStatus){opener->open, opener->quick ? NULL : opener->title, opener->refusal,
                          opener->changes, opener->summons};
}
