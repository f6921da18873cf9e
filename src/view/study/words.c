#include "src/view/study/words.h"

#include "src/ai/review/words.h"

#include <glib/gi18n.h>

const char *colour_title(Colour colour)
{
    return colour == COLOUR_BLACK ? _("Black") : _("White");
}

static Colour actor_colour(const Position *position)
{
    return position_holder(position, position_actor(position));
}

const char *fault_sign(const Judgement *fault)
{
    return fault->verdict != VERDICT_NONE ? verdict_sign(fault->verdict) : "×";
}

const char *fault_title(const Judgement *fault)
{
    return fault->verdict != VERDICT_NONE ? verdict_title(fault->verdict) : _("Missed win");
}

char *narrate_turn(const Position *position)
{
    const char *actor = colour_title(actor_colour(position));
    switch (position_phase(position)) {
    case PHASE_OVER:
        return g_strdup(_(position_finish_text(position)));
    case PHASE_CHOOSE:
        return g_strdup_printf(_("%s to choose"), actor);
    case PHASE_COUNT:
        return g_strdup(_("Say how many fifth moves Black must offer."));
    case PHASE_OFFER: {
        g_autofree char *place = g_strdup_printf(_("This is number %d of %d."),
                                                 position->offer_count + 1, position->offers_due);
        return g_strjoin(" ", _("Offer fifth moves for White to pick from."), place, NULL);
    }
    case PHASE_PICK:
        return g_strdup(_("Pick the offer that becomes Black’s fifth move."));
    default:
        return g_strdup_printf(_("%s to move"), colour_title(position->turn));
    }
}

const char *notes_sign(Notes notes)
{
    const char *good = notes_find(notes, NOTE_GOOD), *bad = notes_find(notes, NOTE_BAD);
    if (good || bad)
        return good ? (*good == '2' ? "!!" : "!") : (*bad == '2' ? "??" : "?");
    return notes_find(notes, NOTE_INTERESTING) ? "!?"
           : notes_find(notes, NOTE_DOUBTFUL)  ? "?!"
                                               : NULL;
}

char *notes_time(Notes notes)
{
    const char *note = notes_find(notes, NOTE_SECONDS);
    char *end = NULL;
    double seconds = note ? g_ascii_strtod(note, &end) : 0;
    if (end == note || !(seconds >= 0 && seconds < G_MAXINT))
        return NULL;
    if (seconds >= 60)
        return g_strdup_printf("%d:%02d", (int)seconds / 60, (int)seconds % 60);
    /* Translators: the seconds that a move took. */
    return g_strdup_printf(_("%.1f s"), seconds);
}
