#include "src/view/play/turn-card.h"

#include "src/app/app.h"
#include "src/app/assistant/assistant.h"
#include "src/app/games/games.h"
#include "src/view/play/guide.h"
#include "src/view/play/status.h"

#include <glib/gi18n.h>

static const char *describe_pass(Pool *pool, const Session *session)
{
    const Match *match = session_match(session);
    int ply = match_ply(match);
    if (ply == 0 || match_action(match, ply).kind != ACTION_PASS)
        return NULL;
    gboolean forced = match_was_forced(match, ply);
    Colour passer = match_mover(match, ply);
    if (passer == session_viewer(session))
        return forced ? _("You had no move and passed") : _("You passed");
    return pool_printf(pool,
                       forced ? _("%s had no move and passed")
                              : _("%s passed. A second pass draws the game"),
                       play_seat_label(pool, session, passer));
}

static const char *describe_watchers(Pool *pool, const Session *session)
{
    guint count = games_watcher_count(pool_app(pool)->games);
    if (count == 0)
        return NULL;
    return pool_printf(pool,
                       session_is_watched(session)
                           ? ngettext("%u other watcher", "%u other watchers", count)
                           : ngettext("%u watcher", "%u watchers", count),
                       count);
}

/* A choice is called what its button is. */
static const char *describe_hint(Pool *pool, const Position *position)
{
    Assistant *assistant = pool_app(pool)->assistant;
    const SearchResult *hint = assistant_hint(assistant);
    if (!hint)
        return assistant_hint_is_coming(assistant) ? _("Looking for a hint…") : NULL;
    g_autoptr(GArray) choices = guide_choices(position);
    for (guint i = 0; i < choices->len; i++) {
        const Choice *choice = &g_array_index(choices, Choice, i);
        if (action_equal(choice->action, hint->action))
            return pool_take(pool, assistant_describe_hint(assistant, choice->label));
    }
    Token token = action_token(position, (Action){ACTION_POINT, hint->action.point});
    return pool_take(pool, assistant_describe_hint(assistant, token.text));
}

static const char *describe_turn(Pool *pool, const Session *session, const char *aside)
{
    const Match *match = session_match(session);
    const char *news = play_prompt(pool), *hint = describe_hint(pool, match_position(match));
    if (hint)
        return news ? pool_printf(pool, "%s %s", news, hint) : hint;
    if (!news)
        news = describe_pass(pool, session);
    if (!news)
        news = pool_take(pool, terms_describe(&match_header(match)->terms));
    return pool_phrases(pool, news, aside, describe_watchers(pool, session));
}

const Button *turn_choices(Pool *pool, guint *count)
{
    const Session *session = games_session(pool_app(pool)->games);
    const Position *position = match_position(session_match(session));
    Moment moment = session_moment(session);
    g_autofree char *now = moment_text(&moment);
    g_autoptr(GArray) choices = guide_choices(position);
    *count = session_is_my_turn(session) ? choices->len : 0;
    Button *buttons = pool_zeros(pool, Button, *count + 1);
    for (guint i = 0; i < *count; i++) {
        const Choice *choice = &g_array_index(choices, Choice, i);
        Token token = action_token(position, choice->action);
        buttons[i] =
            button_for(pool, choice->label, BUTTON_PLAIN, (Request){"move-in", {token.text, now}});
    }
    return buttons;
}

Card turn_card(Pool *pool, const char *aside)
{
    const Session *session = games_session(pool_app(pool)->games);
    const Position *position = match_position(session_match(session));
    Card card = {session_is_my_turn(session) ? "my-turn" : "their-turn",
                 .title = play_turn_title(pool), .detail = describe_turn(pool, session, aside)};
    if (session_is_watched(session))
        card.buttons[0] = button_for(pool, _("Stop Watching"), BUTTON_PLAIN, (Request){"unwatch"});

    /* An opening's buttons take the place of its summary, so that the board stays where it is. */
    guint count;
    const Button *choices = turn_choices(pool, &count);
    if (!opening_stage(position)) {
        for (guint i = 0; i < MIN(count, CARD_BUTTONS); i++)
            card.buttons[i] = choices[i];
    } else if (count > 0) {
        card.choices = choices;
        card.choice_count = count;
    } else {
        /* Translators: the name of an opening, and how it goes. */
        card.note = pool_printf(pool, _("%s: %s"), _(position->opening->title),
                                _(position->opening->summary));
    }
    return card;
}
