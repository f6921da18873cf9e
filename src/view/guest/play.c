#include "src/view/guest/play.h"

#include "src/app/app.h"
#include "src/app/games/games.h"
#include "src/view/play/board-json.h"
#include "src/view/play/moves.h"
#include "src/view/play/page.h"
#include "src/view/play/panel.h"

#include <glib/gi18n.h>

/* The page counts a clock down, and is put right this often. */
enum { CLOCK_CHECK_MS = 5000 };

typedef struct {
    Hash match;
    Confirmation confirmation;
} Asked;

/* In a pool of its own, which a running clock may expire every second. */
static const PlayPanel *timeless_panel(Pool *pool)
{
    Pool *inner = pool_new(pool_app(pool), pool_viewer(pool));
    return play_panel(pool_take_full(pool, inner, (GDestroyNotify)pool_free));
}

static void lapse(Asked *asked, const PlayBoard *board)
{
    if (!board->status.active || !hash_equal(&asked->match, &board->status.match))
        *asked = (Asked){board->status.match};
}

static json_t *cards_for_guest(Pool *pool, const Asked *asked)
{
    Cards cards = play_cards(pool, asked->confirmation, FALSE);
    Button *first = &cards.at[0].buttons[0];
    if (g_strcmp0(first->request.name, "review-game") == 0)
        first->label = C_("button", "Replay");
    return cards_json(&cards);
}

static json_t *local_button(Pool *pool, const char *label, Request request)
{
    Button button = button_local(pool, label, BUTTON_PLAIN, request);
    return button_json(&button);
}

static json_t *keep_playing_json(Pool *pool, const PlayPanel *panel)
{
    if (!panel->offers_keep_playing)
        return NULL;
    Button button = button_if_possible(pool, _("Keep playing"), BUTTON_PLAIN,
                                       (Request){"keep", {panel->keep_playing ? "off" : "on"}});
    return button.label
               ? json_pack("{so sb}", "button", button_json(&button), "on", panel->keep_playing)
               : NULL;
}

static gboolean has_won(App *app)
{
    const Session *session = games_session(app->games);
    return session_state(session) == SESSION_OVER && session_viewer(session) != COLOUR_NONE &&
           (int)match_winner(session_match(session)) == (int)session_viewer(session);
}

/* What to tell someone who points at the board, when that is not what is due. */
static const char *why_not_point(Pool *pool, const PlayBoard *board)
{
    if (board->choose_first)
        return _("First choose with the buttons.");
    return button_for(pool, "", BUTTON_PLAIN, (Request){"move-in"}).why_not;
}

static json_t *play_json(GuestCall *call)
{
    Pool *pool = call->pool;
    Asked *asked = call->state;
    const PlayBoard *board = play_board(pool);
    if (!board)
        return NULL;
    lapse(asked, board);
    const PlayPanel *panel = timeless_panel(pool);
    const char *terms = pool_take(pool, terms_text(&panel->terms));
    json_t *words = json_pack("{ss ss ss}", "aim", _("Tap the board to aim"), "menu", _("Menu"),
                              "moves", _("Moves"));
    return json_pack("{so so so so so so? sb sb ss? ss? so}", "board", play_board_json(pool, board),
                     "cards", cards_for_guest(pool, asked), "panel", play_panel_json(panel),
                     "moves", play_moves_json(play_moves(pool)), "rules",
                     local_button(pool, _("How to Play"), (Request){"rules", {terms}}),
                     "keep_playing", keep_playing_json(pool, panel), "over", board->status.over,
                     "won", has_won(pool_app(pool)), "winning_sound",
                     settings_sound(pool_app(pool)->settings) ? "won" : NULL, "why_not",
                     why_not_point(pool, board), "words", words);
}

static gboolean confirm(GuestCall *call)
{
    *(Asked *)call->state =
        (Asked){play_status(pool_app(call->pool)).match, confirmation_named(call->arguments[0])};
    return TRUE;
}

/* The opponent's move does not withdraw a question; one's own does. */
static void play_event(GuestCall *call, const Event *event)
{
    const Session *session = games_session(pool_app(call->pool)->games);
    if (event->kind != EVENT_MOVE || event->session != session)
        return;
    const Match *match = session_match(session);
    if (event->ply <= match_ply(match) && !match_was_forced(match, event->ply) &&
        match_mover(match, event->ply) == session_viewer(session))
        ((Asked *)call->state)->confirmation = CONFIRM_NOTHING;
}

static const GuestAction actions[] = {{"confirm", confirm}, {NULL}};

const GuestSection guest_play_section = {"play", .state_size = sizeof(Asked), .json = play_json,
                                         .actions = actions, .event = play_event};

static json_t *clocks_json(GuestCall *call)
{
    const PlayPanel *panel =
        g_str_equal(call->place->page, "play") ? timeless_panel(call->pool) : NULL;
    if (!panel || !panel->near.clock)
        return NULL;
    if (panel->near.running || panel->far.running)
        pool_expire_in(call->pool, CLOCK_CHECK_MS);
    return json_pack("{so so}", "near", seat_clock_json(&panel->near), "far",
                     seat_clock_json(&panel->far));
}

const GuestSection guest_clocks_section = {"clocks", TRUE, .json = clocks_json};
