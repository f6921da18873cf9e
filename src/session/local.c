#include "src/session/local.h"

#include "src/common/error.h"
#include "src/common/text.h"
#include "src/session/archive.h"
#include "src/session/kind.h"
#include "src/session/local-game.h"
#include "src/store/rivals.h"

#include <glib/gi18n.h>

static Header new_header(const Terms *terms, const Position *setup, const char *const names[2])
{
    Header header = {
        .challenger_nonce = hash_random(),
        .acceptor_nonce = hash_random(),
        .date = time_unix(),
        .terms = *terms,
        .set_up = setup != NULL,
    };
    if (setup)
        header.setup = *setup;
    header.challenger = header_toss(&header);
    for (int i = 0; i < 2; i++) {
        g_autofree char *name = text_force_name(names[i]);
        g_strlcpy(header.names[i ? colour_other(header.challenger) : header.challenger], name,
                  NAME_CAPACITY);
    }
    return header;
}

void local_begin(Sessions *sessions, const Terms *terms, const char *rival,
                 const char *const names[2])
{
    Header header = new_header(terms, NULL, names);
    local_game_begin(sessions, &header, rival, NULL, 0);
}

/* Files hold things that a match does not allow, such as the passes of opening books. */
static gboolean check_line(const SavedGame *line, Position position, GError **error)
{
    if (!game_has_size(line->game, line->size))
        return fail(error, _("A new game cannot be played on a board of this size."));
    position.loose_offers = false;
    for (guint i = 0; i < line->length; i++) {
        Action action = saved_game_action(line, i);
        Refusal refusal = position_apply(&position, action);
        if (refusal != REFUSAL_NONE)
            return refuse_move(action_token(&position, action).text, refusal, error);
    }
    return TRUE;
}

gboolean local_play_on(Sessions *sessions, const SavedGame *line, Colour colour, const char *rival,
                       const char *const names[2], GError **error)
{
    Position start = saved_game_position(line, 0), end = saved_game_position(line, line->length);
    if (position_phase(&end) == PHASE_OVER)
        return fail(error, _("The game is over here. Go back a few moves first."));
    if (!check_line(line, start, error))
        return FALSE;

    /* A file may waive an opening that the game insists on; a set-up board has none. */
    gboolean usual = !line->setup && game_find_opening(line->game, line->opening->name);
    Terms terms = terms_default(line->game);
    terms.size = line->size;
    terms.opening = usual ? line->opening : terms.opening;
    terms.claim_fouls = line->claim_fouls && line->game->foul;
    terms.colour = (ColourChoice)position_holder(&end, colour);
    Header header = new_header(&terms, usual ? NULL : &start, names);
    g_autofree Action *actions = saved_game_actions(line);
    local_game_begin(sessions, &header, rival, actions, (int)line->length);
    return TRUE;
}

void local_begin_again(Session *session, gboolean change_seats)
{
    const Header *old = match_header(session_match(session));
    LocalPlayers players = local_game_players(session);
    Colour own = players.own_seat;
    Terms terms = old->terms;
    terms.colour = (ColourChoice)(change_seats ? colour_other(own) : own);
    Header header = new_header(&terms, old->set_up ? &old->setup : NULL,
                               (const char *[]){old->names[own], old->names[colour_other(own)]});
    local_game_begin(players.sessions, &header, players.rival, NULL, 0);
}

char *local_rival_of(Store *store, const Key *key)
{
    return store_find_rival(store, key);
}

gboolean local_resume(Sessions *sessions, const StoredGame *game, const char *rival, GError **error)
{
    const SessionsContext *context = sessions_context(sessions);
    const Session *board = sessions_board(sessions);
    g_autoptr(GError) damage = NULL;
    g_autoptr(Match) match = archive_load(context->store, game, &damage);
    if (damage)
        return fail(error, "%s", damage->message);
    if (header_seat_of(match_header(match), &context->signer->key) == COLOUR_NONE)
        return fail(error, _("That game was played with another key."));
    if (board && hash_equal(match_id(session_match(board)), match_id(match)))
        return fail(error, _("That game is on the board already."));

    local_game_clear_board(sessions);
    /* One that could not be saved is still here, and is further on than the store's. */
    Session *session = sessions_find(sessions, match_id(match));
    if (!session) {
        session = local_game_open(sessions, g_steal_pointer(&match), rival);
        session_saving(session)->entries = match_entry_count(session_match(session));
    }
    local_game_show(session);
    return TRUE;
}
