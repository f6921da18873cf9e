#include "src/session/local-game.h"

#include "src/common/error.h"
#include "src/match/party.h"
#include "src/session/announce.h"
#include "src/session/kind.h"
#include "src/store/rivals.h"

#include <glib/gi18n.h>
#include <sodium.h>

typedef struct {
    Sessions *sessions;
    Session *session;
    Party party; /* it serves both seats, since they share a clock and have no link between them */
    Colour own_seat;
    char *rival;
    Signer stand_in;
} LocalGame;

static void take_seat(LocalGame *game, Colour seat)
{
    game->party.seat = seat;
    game->party.signer =
        seat == game->own_seat ? sessions_context(game->sessions)->signer : &game->stand_in;
}

static void settle(LocalGame *game)
{
    for (guint before = G_MAXUINT; before != match_entry_count(game->party.match);) {
        before = match_entry_count(game->party.match);
        take_seat(game, colour_other(game->own_seat));
        party_settle(&game->party, time_now());
        take_seat(game, game->own_seat);
        party_settle(&game->party, time_now());
    }
}

static gboolean sign_as(LocalGame *game, Colour seat, EntryKind kind, const char *text,
                        GError **error)
{
    settle(game);
    take_seat(game, seat);
    gboolean done = party_sign(&game->party, kind, text, time_now(), error);
    settle(game);
    return done;
}

static void publish(LocalGame *game)
{
    session_save(game->session);
    announce_progress(game->session, TRUE);
}

static gboolean is_over(gconstpointer game)
{
    return party_is_over(&((const LocalGame *)game)->party);
}

static Colour running_clock(gconstpointer game)
{
    return party_running_clock(&((const LocalGame *)game)->party);
}

static Milliseconds time_left(gconstpointer game, Colour seat)
{
    return party_time_left(&((const LocalGame *)game)->party, seat, time_now());
}

static gboolean is_needed(gconstpointer game)
{
    return FALSE;
}

static void game_free(gpointer data)
{
    LocalGame *game = data;
    sodium_memzero(&game->stand_in, sizeof game->stand_in);
    g_free(game->rival);
    g_free(game);
}

static gboolean refuse_as_for_network(GError **error)
{
    return fail(error, _("That is for games over the network."));
}

static gboolean may_sign(gconstpointer data, EntryKind kind, const char *text, GError **error)
{
    const LocalGame *game = data;
    Entry draft;
    if (kind == ENTRY_DECLINE || kind == ENTRY_CLAIM)
        return refuse_as_for_network(error);
    return match_draft(game->party.match, session_seat(game->session), kind, text, &draft, error);
}

static gboolean sign(gpointer data, EntryKind kind, const char *text, GError **error)
{
    LocalGame *game = data;
    gboolean done = may_sign(game, kind, text, error) &&
                    sign_as(game, session_seat(game->session), kind, text, error);
    publish(game); /* even a refused entry may have found a flag fallen */
    return done;
}

/* The seat whose last turn an undo takes back. */
static Colour undoing_seat(const LocalGame *game)
{
    const Match *match = game->party.match;
    if (!session_is_shared(game->session))
        return game->own_seat;
    return match_undo_ply(match, COLOUR_BLACK) > match_undo_ply(match, COLOUR_WHITE) ? COLOUR_BLACK
                                                                                     : COLOUR_WHITE;
}

static gboolean may_offer(gconstpointer data, OfferKind kind, GError **error)
{
    const LocalGame *game = data;
    if (kind == OFFER_TAKEBACK)
        return match_undo_ply(game->party.match, undoing_seat(game)) >= 0 ||
               fail(error, _("There is no move to undo."));
    if (!session_check_playing(game->session, error))
        return FALSE;
    if (kind != OFFER_DRAW)
        return refuse_as_for_network(error);
    return session_is_shared(game->session) || fail(error, _("The computer plays on to the end."));
}

/* A signed result stands, so an undo after the end goes on in a new match. */
static void branch(LocalGame *ended)
{
    const Match *match = ended->party.match;
    /* The nonces stay, for they chose the seats and the opening; the date makes the id new. */
    Header header = *match_header(match);
    header.date = MAX(time_unix(), header.date + 1);
    g_autofree Action *actions = match_actions(match);
    local_game_begin(ended->sessions, &header, ended->rival, actions,
                     match_undo_ply(match, undoing_seat(ended)));
}

static gboolean offer(gpointer data, OfferKind kind, GError **error)
{
    LocalGame *game = data;
    const Match *match = game->party.match;
    if (!may_offer(game, kind, error))
        return FALSE;
    if (is_over(game)) {
        branch(game);
        return TRUE;
    }

    Colour seat = kind == OFFER_TAKEBACK ? undoing_seat(game) : session_seat(game->session);
    Token text = match_offer_text(match, seat, kind);
    EntryKind yes = position_actor(match_position(match)) == seat ? ENTRY_CONSENT : ENTRY_AGREE;
    gboolean done = sign_as(game, seat, ENTRY_OFFER, text.text, error) &&
                    sign_as(game, colour_other(seat), yes, text.text, error);
    publish(game);
    return done;
}

static guint tick_ms(gconstpointer data)
{
    const LocalGame *game = data;
    return game->session == sessions_playing(game->sessions) && match_has_clocks(game->party.match)
               ? PLAYING_TICK_MS
               : 0;
}

static void tick(gpointer game)
{
    settle(game);
    publish(game);
}

/* Signs for the time used in this turn, which would else be lost. */
static void stop_clock(gpointer data)
{
    LocalGame *game = data;
    Colour mover = session_running_clock(game->session);
    if (mover != COLOUR_NONE && sign_as(game, mover, ENTRY_CHARGE, "", NULL))
        session_save(game->session);
}

static const SessionKind local_kind = {
    is_over,
    running_clock,
    time_left,
    is_needed,
    game_free,
    may_sign,
    sign,
    may_offer,
    offer,
    .tick_ms = tick_ms,
    .tick = tick,
    .yield = stop_clock,
    .stop = stop_clock,
};

Session *local_game_open(Sessions *sessions, Match *match, const char *rival)
{
    const Signer *signer = sessions_context(sessions)->signer;
    Colour seat = header_seat_of(match_header(match), &signer->key);
    LocalGame *game = g_new(LocalGame, 1);
    *game = (LocalGame){sessions, NULL, party_local(match, seat, signer, time_now()), seat,
                        g_strdup(rival)};
    signer_derive(&game->stand_in, signer, rival);
    game->session = sessions_add(sessions, &local_kind, game, match, seat, rival);
    return game->session;
}

void local_game_show(Session *session)
{
    session_take_board(session);
    announce_start(session);
    tick(session_game(session, &local_kind));
}

void local_game_clear_board(Sessions *sessions)
{
    sessions_tidy(sessions);
    sessions_put_away(sessions);
}

static Match *sign_header(const Signer *signer, Header *header, const char *rival)
{
    Signer stand_in;
    signer_derive(&stand_in, signer, rival);
    Colour own = header->challenger, other = colour_other(own);
    header->keys[own] = signer->key;
    header->keys[other] = stand_in.key;

    g_autoptr(GBytes) bytes = header_encode(header);
    Hash id = hash_of_bytes(bytes);
    Signature signatures[2];
    signatures[own] = signature_make(signer, SIGNED_HEADER, &id);
    signatures[other] = signature_make(&stand_in, SIGNED_HEADER, &id);
    sodium_memzero(&stand_in, sizeof stand_in);
    g_autoptr(GError) error = NULL;
    Match *match = match_new(bytes, signatures, &error);
    g_assert_no_error(error);
    return match;
}

void local_game_begin(Sessions *sessions, Header *header, const char *rival, const Action *actions,
                      int count)
{
    const SessionsContext *context = sessions_context(sessions);
    header->vouchers[header->challenger] = *context->voucher;
    Match *match = sign_header(context->signer, header, rival);
    local_game_clear_board(sessions);
    store_add_rival(context->store, &header->keys[colour_other(header->challenger)], rival);

    Session *session = local_game_open(sessions, match, rival);
    const Position *position = match_position(match);
    session_saving(session)->due = header->set_up; /* worth keeping before any move is made */
    while (match_ply(match) < count &&
           sign_as(session_game(session, &local_kind), position_actor(position), ENTRY_MOVE,
                   action_token(position, actions[match_ply(match)]).text, NULL))
        ;
    local_game_show(session);
}

void local_game_sign_for_rival(Session *session, EntryKind kind, const char *text)
{
    LocalGame *game = session_game(session, &local_kind);
    sign_as(game, colour_other(game->own_seat), kind, text, NULL);
    publish(game);
}

LocalPlayers local_game_players(const Session *session)
{
    const LocalGame *game = session_game(session, &local_kind);
    return (LocalPlayers){game->sessions, game->rival, game->own_seat};
}
