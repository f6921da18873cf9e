/* Parlour's own lines start with "--" or "!!", and chat with the writer in angle brackets, so that
 * nobody's text can pass for something else. */
#include "src/app/assistant/assistant.h"
#include "src/app/games/computer.h"
#include "src/app/games/games.h"

#include "src/view/play/guide.h"
#include "src/view/tournament/lines.h"
#include "ui/cli/board.h"
#include "ui/cli/join/events.h"

#include "engine/rules/numbering.h"
#include <glib/gi18n.h>

static void append_player(GString *text, const Session *session, Colour colour)
{
    const Match *match = session_match(session);
    const Position *position = match_position(match);
    Colour seat = position_holder(position, colour);
    g_string_append_printf(text, "%c %s", "XO"[colour], match_name(match, colour));
    if (position->game->pairs_to_win)
        g_string_append_printf(text,
                               ngettext(" · %d pair", " · %d pairs", position->captures[colour]),
                               position->captures[colour]);
    if (position->game->counts_stones)
        g_string_append_printf(text, " · %d", position_count(position, colour));
    if (match_has_clocks(match)) {
        g_autofree char *clock = time_format_clock(session_time_left(session, seat));
        g_string_append_printf(text, " · %s", clock);
    }
}

static void append_what_to_type(GString *text, const Position *position)
{
    static const char *const pointing[PHASE_OVER + 1] = {
        [PHASE_MOVE] = N_("/move and a point"),
        [PHASE_OFFER] = N_("/move offer:POINT"),
        [PHASE_PICK] = N_("/move pick:POINT"),
        [PHASE_COUNT] = N_("/move count:NUMBER"),
    };
    Phase phase = position_phase(position);
    g_autoptr(GArray) choices = guide_choices(position);
    g_autoptr(GPtrArray) ways = g_ptr_array_new_with_free_func(g_free);
    if (pointing[phase])
        g_ptr_array_add(ways, g_strdup(_(pointing[phase])));
    for (guint i = 0; phase != PHASE_COUNT && i < choices->len; i++) {
        const Choice *choice = &g_array_index(choices, Choice, i);
        g_ptr_array_add(ways, g_strdup_printf("/move %s (%s)",
                                              action_token(position, choice->action).text,
                                              choice->label));
    }
    for (guint i = 0; i < ways->len; i++)
        g_string_append_printf(text, "%s%s", i ? ", " : " ", (const char *)ways->pdata[i]);
    g_string_append_c(text, '.');
}

static void append_prompt(GString *text, const Session *session)
{
    const Match *match = session_match(session);
    const char *actor = match_header(match)->names[position_actor(match_position(match))];
    g_autofree char *prompt = guide_prompt(match, session_viewer(session));
    g_string_append(text, "\n-- ");
    if (prompt)
        g_string_append(text, prompt);
    if (!session_is_my_turn(session)) {
        if (!prompt)
            g_string_append_printf(text, _("%s is to move."), actor);
        return;
    }

    if (prompt)
        g_string_append(g_string_append(text, "\n   "), _("Type:"));
    else if (session_is_shared(session))
        g_string_append_printf(text, _("%s is to move:"), actor);
    else
        g_string_append(text, _("Your turn:"));
    append_what_to_type(text, match_position(match));
}

static void append_board(GString *text, const Session *session, gboolean dots)
{
    const Match *match = session_match(session);
    const Position *position = match_position(match);
    g_autofree char *board = board_draw(position, dots && session_is_my_turn(session));
    g_string_append_printf(text, "\n\n%s\n\n   ", board);
    append_player(text, session, COLOUR_BLACK);
    g_string_append(text, "    ");
    append_player(text, session, COLOUR_WHITE);

    if (session_state(session) == SESSION_ACTIVE)
        append_prompt(text, session);
}

static void append_winning_line(GString *text, const Position *position, const SearchResult *hint)
{
    if (!search_proves_win(hint, position))
        return;
    g_string_append_printf(text, "\n   %s", _("The winning line:"));
    Position next = *position;
    for (int i = 0, last = 0; i < hint->line_length; i++) {
        int before = last;
        if (move_number(&last, &next, hint->line[i]) > before)
            g_string_append_printf(text, " %d.", last);
        g_string_append_printf(text, " %s", action_token(position, hint->line[i]).text);
        position_apply(&next, hint->line[i]);
    }
}

/* After a burst of moves, only the last board is worth drawing. */
static gboolean shows_board(const Event *event)
{
    if (event->kind != EVENT_MOVE && event->kind != EVENT_UNDO)
        return event->kind == EVENT_START;
    const Match *match = session_match(event->session);
    return event->ply == match_ply(match) && !position_must_pass(match_position(match));
}

/* What to type next. */
static const char *hint_for(App *app, const Event *event)
{
    switch (event->kind) {
    case EVENT_READY:
        return _("Looking for players. Type to chat, /who to see who is here, or /help.");
    case EVENT_CHALLENGE:
    case EVENT_OFFER:
        return _("Type /accept or /decline.");
    case EVENT_STRANGER:
        return _("Type /admit or /refuse.");
    case EVENT_CLAIMABLE:
        return _("Type /claim.");
    case EVENT_END:
        if (header_is_paired(match_header(session_match(event->session))))
            return _("Type /tournament standings to see how it stands.");
        if (session_is_local(event->session))
            return _("Type /rematch to play again, or /close.");
        return session_opponent(event->session) ? _("Type /rematch to play again.") : NULL;
    case EVENT_DECLINED:
        return g_str_equal(event->word, "missed") ? _("Challenge back with /challenge.") : NULL;
    default:
        return NULL;
    }
}

static char *chat_line(App *app, const Event *event)
{
    const char *writer = (event->player ? event->player : roster_self(app->roster))->label;
    if (event->recipient)
        return g_strdup_printf(_("(to %s) <%s> %s"), event->recipient->label, writer, event->text);
    if (event->scope == SCOPE_PRIVATE)
        return g_strdup_printf(_("(private) <%s> %s"), writer, event->text);
    if (event->scope == SCOPE_GAME)
        return g_strdup_printf(_("(game) <%s> %s"), writer, event->text);
    return g_strdup_printf("<%s> %s", writer, event->text);
}

static gboolean wants_attention(const Event *event)
{
    return event->kind == EVENT_CHALLENGE || event->kind == EVENT_OFFER ||
           event->kind == EVENT_STRANGER || event->kind == EVENT_LOW_TIME ||
           event->kind == EVENT_PAIRED ||
           (event->kind == EVENT_CHAT && event->scope == SCOPE_PRIVATE && event->player);
}

void events_print_text(App *app, const Event *event, Console *console)
{
    if (event->kind == EVENT_FINAL || !*event->text)
        return;
    if (wants_attention(event) && settings_sound(app->settings))
        console_ring(console);
    if (event->kind == EVENT_CHAT) {
        g_autofree char *line = chat_line(app, event);
        console_print(console, line);
        return;
    }

    gboolean trouble = event->kind == EVENT_ERROR || event->kind == EVENT_WARNING;
    g_autoptr(GString) text = g_string_new(trouble ? "!! " : "-- ");
    g_string_append(text, event->text);
    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
    const char *table = event->tournament ? tournament_event_table(pool, event) : NULL;
    if (table)
        g_string_append_printf(text, "\n%s", table);
    g_string_replace(text, "\n", "\n   ", 0);
    const char *hint =
        event->tournament ? tournament_event_hint(pool, event) : hint_for(app, event);
    if (hint)
        g_string_append_printf(text, "\n   %s", hint);
    if (shows_board(event))
        append_board(text, event->session, settings_dots(app->settings));
    if (event->kind == EVENT_HINT)
        append_winning_line(text, match_position(session_match(event->session)),
                            assistant_hint(app->assistant));
    if (event->kind == EVENT_ERROR && games_computer_trouble(app->games))
        g_string_append_printf(text, "\n   %s", _("Type /retry to ask it again."));
    (trouble ? console_complain : console_print)(console, text->str);
}
