/* Parlour's own lines start with "--" or "!!", and chat with the writer in angle brackets, so that
 * nobody's text can pass for something else. */
#include "ui/cli/join/events-text.h"
#include "src/app/roster/roster.h"
#include "src/view/invite/invite.h"
#include "src/view/invite/text.h"
#include "src/view/play/board.h"
#include "src/view/play/seats.h"
#include "src/view/play/typing.h"
#include "src/view/tournament/lines.h"
#include "ui/cli/board.h"
#include "ui/cli/join/qr-text.h"

#include <glib/gi18n.h>

static void append_board(GString *text, Pool *pool)
{
    const PlayBoard *board = play_board(pool);
    g_autofree char *drawn = board_draw(&board->position, board->dots && board->status.my_turn);
    g_string_append_printf(
        text, "\n\n%s\n\n   X %s    O %s", drawn,
        play_seat(pool, position_holder(&board->position, COLOUR_BLACK)).summary,
        play_seat(pool, position_holder(&board->position, COLOUR_WHITE)).summary);
    const char *prompt = typing_prompt(pool);
    if (prompt)
        g_string_append_printf(text, "\n-- %s", prompt);
}

/* What to type next. */
static const char *hint_for(Pool *pool, const Event *event)
{
    if (event->kind == EVENT_READY)
        return _("Looking for players. Type to chat, /who to see who is here, or /help.");
    if (event->kind == EVENT_STRANGER)
        return _("Type /admit or /refuse.");
    const char *for_host = invite_event_hint(pool, event);
    if (for_host)
        return for_host;
    if (event->kind == EVENT_HINT)
        return typing_winning_line(pool);
    return event->tournament ? tournament_event_hint(pool, event) : typing_advice(pool, event);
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
           event->kind == EVENT_PAIRED || event->kind == EVENT_RETURNING ||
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
    if (event->kind == EVENT_INVITE)
        qr_text_append(text, &invite_poster(pool)->qr);
    const char *hint = hint_for(pool, event);
    if (hint)
        g_string_append_printf(text, "\n   %s", hint);
    if (typing_shows_board(pool, event))
        append_board(text, pool);
    (trouble ? console_complain : console_print)(console, text->str);
}
