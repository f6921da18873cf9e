#include "src/view/play/status.h"

#include "src/app/app.h"
#include "src/app/games/games.h"
#include "src/view/play/guide.h"

#include <glib/gi18n.h>

PlayStatus play_status(App *app)
{
    const Session *session = games_session(app->games);
    if (!session)
        return (PlayStatus){0};
    return (PlayStatus){
        .has_game = TRUE,
        .active = session_state(session) == SESSION_ACTIVE,
        .over = session_state(session) == SESSION_OVER,
        .my_turn = session_is_my_turn(session),
        .local = session_is_local(session),
        .shared = session_is_shared(session),
        .watched = session_is_watched(session),
        .live = games_is_playing(app->games),
        .match = *match_id(session_match(session)),
    };
}

const char *play_seat_label(Pool *pool, const Session *session, Colour seat)
{
    Roster *roster = pool_app(pool)->roster;
    const Header *header = match_header(session_match(session));
    const Player *player = seat == session_viewer(session)
                               ? roster_self(roster)
                               : roster_player(roster, &header->keys[seat]);
    return pool_text(pool, player ? player->label : header->names[seat]);
}

const Key *play_rival(const Session *session)
{
    if (!session_computer(session))
        return session_opponent(session);
    return &match_header(session_match(session))->keys[colour_other(session_viewer(session))];
}

const char *play_turn_title(Pool *pool)
{
    static const char *const titles[] = {
        [PHASE_MOVE] = N_("%s to move"),    [PHASE_CHOOSE] = N_("%s to choose"),
        [PHASE_COUNT] = N_("%s to choose"), [PHASE_OFFER] = N_("%s to offer"),
        [PHASE_PICK] = N_("%s to pick"),    [PHASE_OVER] = N_("%s to move"),
    };
    const Session *session = games_session(pool_app(pool)->games);
    const Position *position = match_position(session_match(session));
    Colour actor = position_actor(position);
    if (actor == session_viewer(session))
        return session_is_my_turn(session) ? _("Your turn") : _("One moment…");
    return pool_printf(pool,
                       session_computer(session) ? _("%s is thinking…")
                                                 : _(titles[position_phase(position)]),
                       play_seat_label(pool, session, actor));
}

const char *play_prompt(Pool *pool)
{
    const Session *session = games_session(pool_app(pool)->games);
    return pool_take(pool, guide_prompt(session_match(session), session_seat(session)));
}

void play_add_way_back(Pool *pool, Cards *cards)
{
    const Session *session = games_session(pool_app(pool)->games);
    if (!session || session_is_watched(session) || session_state(session) != SESSION_ACTIVE)
        return;
    const Header *header = match_header(session_match(session));
    gboolean shared = session_is_shared(session);
    Colour opponent = colour_other(shared ? header->challenger : session_seat(session));
    Card card = {"live", "play", &header->keys[opponent], header->names[opponent]};
    card.title =
        pool_printf(pool,
                    session_is_my_turn(session) && !shared ? _("It is your turn against %s")
                                                           : _("You are playing %s"),
                    card.name);
    card.detail = pool_take(pool, terms_describe(&header->terms));
    card.buttons[0] =
        button_local(pool, _("Back to the Game"), BUTTON_ACCENT, (Request){"page", {"play"}});
    cards_add(pool, cards, &card);
}
