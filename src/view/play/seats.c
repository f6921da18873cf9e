#include "src/view/play/seats.h"

#include "src/app/app.h"
#include "src/app/games/games.h"
#include "src/view/computer/opponents.h"
#include "src/view/play/status.h"

#include <glib/gi18n.h>

SeatView seat_view_of(Pool *pool, const Position *position, Colour colour, const char *name)
{
    SeatView view = {colour, pool_text(pool, name)};
    int goal = position->game->pairs_to_win;
    if (position->game->counts_stones)
        view.count = pool_printf(pool, "%d", position_count(position, colour));
    if (goal)
        view.captures =
            pool_printf(pool, ngettext("%d of %d pair taken", "%d of %d pairs taken", goal),
                        position->captures[colour], goal);
    return view;
}

static const char *describe(Pool *pool, const Session *session, Colour seat, Colour colour)
{
    gboolean mine = seat == session_seat(session);
    const Player *player =
        roster_player(pool_app(pool)->roster, &match_header(session_match(session))->keys[seat]);
    const char *state = colour == COLOUR_BLACK ? _("Black") : _("White");
    if (seat == session_viewer(session) && session_is_my_turn(session))
        state = _("Your turn");
    if (player && player->off_screen && !mine)
        state = _("Away from the screen");
    if (session_seat_is_away(session, seat))
        state = mine ? _("Offline") : _("Away");
    if (!play_rival(session))
        return state;

    Tally tally = games_tally(pool_app(pool)->games, play_rival(session));
    int wins = mine ? tally.wins : tally.losses;
    const char *computer = mine ? NULL : session_computer(session);
    return pool_phrases(pool, state, computer ? level_title_of(computer) : NULL,
                        wins ? pool_printf(pool, ngettext("%d win", "%d wins", wins), wins) : NULL);
}

static void add_clock(Pool *pool, SeatView *view, const Session *session, Colour seat)
{
    view->time_left = session_time_left(session, seat);
    view->clock = pool_take(pool, time_format_clock(view->time_left));
    view->running = session_running_clock(session) == seat;
    view->low = session_state(session) == SESSION_ACTIVE && session_time_is_low(session, seat);
    if (view->running && view->time_left > 0)
        pool_expire_in(pool, view->time_left % 1000 + 1);
}

static const char *summarise(Pool *pool, const SeatView *view, const Position *position)
{
    int pairs = position->captures[view->colour];
    const char *taken = position->game->pairs_to_win
                            ? pool_printf(pool, ngettext(" · %d pair", " · %d pairs", pairs), pairs)
                            : "";
    return pool_phrases(pool, pool_printf(pool, "%s%s", view->name, taken), view->count,
                        view->clock);
}

SeatView play_seat(Pool *pool, Colour seat)
{
    const Session *session = games_session(pool_app(pool)->games);
    const Match *match = session_match(session);
    const Position *position = match_position(match);
    gboolean active = session_state(session) == SESSION_ACTIVE;
    SeatView view = seat_view_of(pool, position, position_holder(position, seat),
                                 play_seat_label(pool, session, seat));
    view.key = pool_take(pool, g_memdup2(&match_header(match)->keys[seat], sizeof(Key)));
    if (!session_is_local(session))
        view.rating = rating_view(pool, &match_header(match)->keys[seat], position->game);
    view.detail = describe(pool, session, seat, view.colour);
    /* A set stays with its player, through swaps and from one game to the next. */
    view.key_set = seat == match_header(match)->challenger ? KEYS_LETTERS : KEYS_ARROWS;
    if (session_is_shared(session))
        view.keys = view.key_set == KEYS_LETTERS ? _("W A S D and Space") : _("← ↑ → ↓ and Enter");
    view.mine = seat == (active ? session_seat(session) : session_viewer(session));
    view.on_move = active && position_actor(position) == seat;
    if (match_has_clocks(match))
        add_clock(pool, &view, session, seat);
    view.summary = summarise(pool, &view, position);
    return view;
}

json_t *seat_view_json(const SeatView *seat)
{
    return json_pack("{ss ss so so ss? ss? ss? sb sb}", "colour", colour_word(seat->colour), "name",
                     seat->name, "key", key_json(seat->key), "rating",
                     rating_view_json(seat->rating), "detail", seat->detail, "count", seat->count,
                     "captures", seat->captures, "mine", seat->mine, "on_move", seat->on_move);
}

json_t *seat_clock_json(const SeatView *seat)
{
    return json_pack("{sI sb sb}", "left", (json_int_t)seat->time_left, "running", seat->running,
                     "low", seat->low);
}
