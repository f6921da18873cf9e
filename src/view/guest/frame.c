/* What surrounds a guest's pages: the tabs, who is playing, and what waits for an answer. */
#include "src/app/app.h"
#include "src/app/games/games.h"
#include "src/view/chat/chat.h"
#include "src/view/guest/sections.h"
#include "src/view/lobby/challenge-cards.h"
#include "src/view/play/status.h"
#include "src/view/shell/cues.h"
#include "src/view/shell/shell.h"
#include "src/view/shell/toast.h"

#include <glib/gi18n.h>

typedef struct {
    const char *page_after; /* NULL unless a game was on the board last time */
    Problems *problems;
} Frame;

static const struct {
    const char *page, *label;
} tabs[] = {
    {"lobby", NC_("page", "Lobby")},
    {"play", NC_("page", "Play")},
    {"tournament", NC_("page", "Tournament")},
    {"games", NC_("page", "Games")},
    {"chat", NC_("page", "Chat")},
};

static Problems *problems_of(Frame *frame)
{
    if (!frame->problems)
        frame->problems = problems_new();
    return frame->problems;
}

static void frame_clear(gpointer state)
{
    Frame *frame = state;
    g_clear_pointer(&frame->problems, problems_free);
}

static gboolean is_at(const GuestCall *call, const char *page)
{
    return g_str_equal(call->place->page, page) && !call->place->sheet;
}

static gboolean has_unread(Pool *pool)
{
    Conversations all = chat_conversations(pool);
    for (guint i = 0; i < all.count; i++)
        if (all.at[i].unread > 0)
            return TRUE;
    return FALSE;
}

/* Why a tab has a dot, as a screen reader names it; or NULL. */
static const char *call_of(Pool *pool, const char *page, const char *label)
{
    PlayStatus status = play_status(pool_app(pool));
    if (g_str_equal(page, "play") && status.active && status.my_turn)
        return pool_phrases(pool, label, _("Your turn"));
    if (g_str_equal(page, "chat") && has_unread(pool))
        return pool_printf(pool, _("%s, unread"), label);
    return NULL;
}

static json_t *tabs_json(Pool *pool)
{
    json_t *array = json_array();
    for (gsize i = 0; i < G_N_ELEMENTS(tabs); i++) {
        const char *label = g_dpgettext2(NULL, "page", tabs[i].label);
        json_array_append_new(array, json_pack("{ss ss ss?}", "page", tabs[i].page, "label", label,
                                               "call", call_of(pool, tabs[i].page, label)));
    }
    return array;
}

/* The lobby and the board keep room for a challenge, and nothing may lie over the board. */
static json_t *notices_json(GuestCall *call, gboolean has_game)
{
    Cards cards = {0};
    if (!has_game || !is_at(call, "play"))
        cards = problems_cards(call->pool, problems_of(call->state));
    if (!is_at(call, "lobby") && !(has_game && is_at(call, "play")))
        challenge_cards_add_open(call->pool, &cards, 1);
    return cards_json(&cards);
}

static json_t *no_game_json(Pool *pool)
{
    return json_pack(
        "{ss ss s[oo]}", "title", _("No Game in Progress"), "detail",
        _("Challenge someone in the lobby, or play the computer."), "buttons",
        guest_button_json(pool, _("Back to the Lobby"), (Request){"page", {"lobby"}}),
        guest_button_json(pool, _("Play the Computer"), (Request){"terms.open", {"computer"}}));
}

static const char *nearby_text(Pool *pool)
{
    guint count = roster_players(pool_app(pool)->roster)->len;
    return pool_printf(pool, ngettext("%u player nearby", "%u players nearby", count), count);
}

static json_t *frame_json(GuestCall *call)
{
    Frame *frame = call->state;
    Pool *pool = call->pool;
    const ShellView *shell = shell_view(pool);
    if (!shell->has_game && frame->page_after && is_at(call, "play"))
        call->place->page = frame->page_after;
    frame->page_after = shell->page_after;

    json_t *json = shell_json(shell);
    json_object_update_new(
        json, json_pack("{ss ss? so ss so so ss ss}", "page", call->place->page, "sheet",
                        call->place->sheet, "tabs", tabs_json(pool), "nearby", nearby_text(pool),
                        "notices", notices_json(call, shell->has_game), "no_game",
                        shell->has_game ? json_null() : no_game_json(pool), "close", _("Close"),
                        "forget", _("Leave and forget me")));
    return json;
}

static gboolean go_to_page(GuestCall *call)
{
    for (gsize i = 0; i < G_N_ELEMENTS(tabs); i++) {
        if (g_str_equal(tabs[i].page, call->arguments[0])) {
            *call->place = (GuestPlace){tabs[i].page};
            return TRUE;
        }
    }
    return guest_refuse(call->error);
}

static gboolean close_sheet(GuestCall *call)
{
    call->place->sheet = NULL;
    return TRUE;
}

static gboolean dismiss(GuestCall *call)
{
    problems_dismiss(problems_of(call->state), call->arguments[0]);
    return TRUE;
}

static void frame_event(GuestCall *call, const Event *event)
{
    if (event->kind == EVENT_START)
        *call->place = (GuestPlace){"play"};
    if (event->kind != EVENT_WARNING && event->kind != EVENT_ERROR)
        return;
    const Cue *cue = cue_for_event(call->pool, &(CueHistory){0}, event);
    if (cue->warning)
        problems_add(problems_of(call->state), TOAST_WARNING, cue->warning);
    if (cue->failure)
        problems_add(problems_of(call->state), TOAST_FAILURE, cue->failure);
}

static const GuestAction actions[] = {
    {"page", go_to_page}, {"close", close_sheet}, {"dismiss", dismiss}, {NULL}};

const GuestSection guest_frame_section = {
    "frame", TRUE, sizeof(Frame), frame_clear, frame_json, actions, frame_event,
};
