#include "src/session/local.h"

#include "src/common/error.h"
#include "src/common/text.h"
#include "src/session/archive.h"
#include "src/session/sessions-private.h"
#include "src/store/rivals.h"

#include <glib/gi18n.h>
#include <sodium.h>

static Local *local_new(const Sessions *sessions, const char *rival)
{
    Local *local = g_new0(Local, 1);
    local->rival = g_strdup(rival);
    signer_derive(&local->signer, sessions->signer, rival);
    return local;
}

void local_free(Local *local)
{
    sodium_memzero(&local->signer, sizeof local->signer);
    g_free(local->rival);
    g_free(local);
}

gboolean session_is_local(const Session *session)
{
    return session->local != NULL;
}

gboolean session_is_shared(const Session *session)
{
    return session->local && g_str_equal(session->local->rival, RIVAL_GUEST);
}

const char *session_computer(const Session *session)
{
    return session->local && !session_is_shared(session) ? session->local->rival : NULL;
}

/* The one party serves both seats, since they share a clock and have no link between them. */
static void take_seat(Session *session, Colour seat)
{
    session->party.seat = seat;
    session->party.signer =
        seat == session->local->own_seat ? session->sessions->signer : &session->local->signer;
}

void local_settle(Session *session)
{
    for (guint before = G_MAXUINT; before != match_entry_count(session->match);) {
        before = match_entry_count(session->match);
        take_seat(session, colour_other(session->local->own_seat));
        party_settle(&session->party, time_now());
        take_seat(session, session->local->own_seat);
        party_settle(&session->party, time_now());
    }
}

gboolean local_sign(Session *session, Colour seat, EntryKind kind, const char *text, GError **error)
{
    local_settle(session);
    take_seat(session, seat);
    gboolean done = party_sign(&session->party, kind, text, time_now(), error);
    local_settle(session);
    return done;
}

/* Takes `local` and `match`. */
static Session *open_session(Sessions *sessions, Local *local, Match *match)
{
    local->own_seat = header_seat_of(match_header(match), &sessions->signer->key);
    Party party = party_local(match, local->own_seat, sessions->signer, time_now());
    Session *session = session_new(sessions, match, party);
    session->local = local;
    return session;
}

static void show(Session *session)
{
    Sessions *sessions = session->sessions;
    sessions_unwatch(sessions);
    sessions_put_on_board(sessions, session);
    local_settle(session);
    session_publish(session);
}

/* In this order, so that the caller may still use the session that was on the board. */
static void clear_board(Sessions *sessions)
{
    sessions_tidy(sessions);
    local_put_away(sessions);
}

/* Fills in the header's keys. */
static Session *open_new(Sessions *sessions, Header *header, const char *rival)
{
    Local *local = local_new(sessions, rival);
    Colour own = header->challenger, other = colour_other(own);
    header->keys[own] = sessions->signer->key;
    header->keys[other] = local->signer.key;

    g_autoptr(GBytes) bytes = header_encode(header);
    Hash id = hash_of_bytes(bytes);
    Signature signatures[2];
    signatures[own] = signature_make(sessions->signer, SIGNED_HEADER, &id);
    signatures[other] = signature_make(&local->signer, SIGNED_HEADER, &id);
    g_autoptr(GError) error = NULL;
    Match *match = match_new(bytes, signatures, &error);
    g_assert_no_error(error);

    clear_board(sessions);
    store_add_rival(sessions->store, &local->signer.key, local->rival);
    return open_session(sessions, local, match);
}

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

/* Puts a new game on the board, with its first actions already made. */
static void begin(Sessions *sessions, Header *header, const char *rival, const Action *actions,
                  int count)
{
    Session *session = open_new(sessions, header, rival);
    const Position *position = match_position(session->match);
    session->unsaved = header->set_up; /* which is worth keeping before any move is made */
    while (match_ply(session->match) < count &&
           local_sign(session, position_actor(position), ENTRY_MOVE,
                      action_token(position, actions[match_ply(session->match)]).text, NULL))
        ;
    show(session);
}

void local_begin(Sessions *sessions, const Terms *terms, const char *rival,
                 const char *const names[2])
{
    Header header = new_header(terms, NULL, names);
    begin(sessions, &header, rival, NULL, 0);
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
    begin(sessions, &header, rival, actions, (int)line->length);
    return TRUE;
}

void local_begin_again(Session *session, gboolean change_seats)
{
    const Header *old = match_header(session->match);
    Colour own = session->local->own_seat;
    g_autofree char *rival = g_strdup(session->local->rival);
    Terms terms = old->terms;
    terms.colour = (ColourChoice)(change_seats ? colour_other(own) : own);
    Header header = new_header(&terms, old->set_up ? &old->setup : NULL,
                               (const char *[]){old->names[own], old->names[colour_other(own)]});
    begin(session->sessions, &header, rival, NULL, 0);
}

void local_branch(Session *ended, int ply)
{
    /* The nonces stay, for they chose the seats and the opening; the date makes the id new. */
    Header header = *match_header(ended->match);
    header.date = MAX(time_unix(), header.date + 1);
    g_autofree Action *actions = match_actions(ended->match);
    begin(ended->sessions, &header, ended->local->rival, actions, ply);
}

char *local_rival_of(Sessions *sessions, const Key *key)
{
    return store_find_rival(sessions->store, key);
}

gboolean local_resume(Sessions *sessions, const StoredGame *game, const char *rival, GError **error)
{
    g_autoptr(GError) damage = NULL;
    g_autoptr(Match) match = archive_load(sessions->store, game, &damage);
    if (damage)
        return fail(error, "%s", damage->message);
    if (header_seat_of(match_header(match), &sessions->signer->key) == COLOUR_NONE)
        return fail(error, _("That game was played with another key."));
    if (sessions->board && hash_equal(match_id(sessions->board->match), match_id(match)))
        return fail(error, _("That game is on the board already."));

    clear_board(sessions);
    /* One that could not be saved is still here, and is further on than the store's. */
    Session *session = sessions_find(sessions, match_id(match));
    if (!session) {
        session = open_session(sessions, local_new(sessions, rival), g_steal_pointer(&match));
        session->saved = match_entry_count(session->match);
    }
    show(session);
    return TRUE;
}

void local_put_away(Sessions *sessions)
{
    Session *session = sessions->board;
    if (!session || !session->local)
        return;
    session_stop_local_clock(session);
    session->active = FALSE;
    sessions->board = NULL;
    sessions_attend(sessions);
    news_tell(sessions, NULL, NEWS_CHANGED);
}
