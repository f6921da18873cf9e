/* The deeds of a local game, where nobody has to wait for consent. */
#include "src/common/error.h"
#include "src/session/sessions-private.h"

#include <glib/gi18n.h>

/* The seat whose last turn an undo takes back. */
static Colour undoing_seat(const Session *session)
{
    if (!session_is_shared(session))
        return session->local->own_seat;
    return match_undo_ply(session->match, COLOUR_BLACK) >
                   match_undo_ply(session->match, COLOUR_WHITE)
               ? COLOUR_BLACK
               : COLOUR_WHITE;
}

gboolean local_may(const Session *session, Deed deed, GError **error)
{
    if (deed == DEED_TAKEBACK)
        return match_undo_ply(session->match, undoing_seat(session)) >= 0 ||
               fail(error, _("There is no move to undo."));
    if (session_is_over(session))
        return fail(error, _("The game is over."));
    if (deed == DEED_DRAW && !session_is_shared(session))
        return fail(error, _("The computer plays on to the end."));
    if (deed == DEED_ABORT)
        return party_may(&session->party, ENTRY_ABORT, "", error);
    return deed == DEED_DRAW || deed == DEED_RESIGN ||
           fail(error, _("That is for games over the network."));
}

static gboolean agree_at_once(Session *session, Colour seat, OfferKind kind, GError **error)
{
    Token text = match_offer_text(session->match, seat, kind);
    gboolean on_move = position_actor(match_position(session->match)) == seat;
    return local_sign(session, seat, ENTRY_OFFER, text.text, error) &&
           local_sign(session, colour_other(seat), on_move ? ENTRY_CONSENT : ENTRY_AGREE, text.text,
                      error);
}

gboolean local_do(Session *session, Deed deed, GError **error)
{
    if (!local_may(session, deed, error))
        return FALSE;
    if (deed == DEED_TAKEBACK && session_is_over(session)) {
        local_branch(session, match_undo_ply(session->match, undoing_seat(session)));
        return TRUE;
    }

    Colour seat = session_seat(session);
    gboolean done;
    if (deed == DEED_TAKEBACK)
        done = agree_at_once(session, undoing_seat(session), OFFER_TAKEBACK, error);
    else if (deed == DEED_DRAW)
        done = agree_at_once(session, seat, OFFER_DRAW, error);
    else
        done =
            local_sign(session, seat, deed == DEED_ABORT ? ENTRY_ABORT : ENTRY_RESIGN, "", error);
    session_publish(session);
    return done;
}
