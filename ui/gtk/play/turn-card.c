#include "ui/gtk/play/turn-card.h"

#include "src/app/assistant/assistant.h"
#include "src/app/games/computer.h"
#include "src/app/games/games.h"
#include "src/view/play/guide.h"
#include "ui/gtk/play/seat-card.h"

#include <glib/gi18n.h>

static char *describe_pass(App *app, const Session *session)
{
    const Match *match = session_match(session);
    int ply = match_ply(match);
    if (ply == 0 || match_action(match, ply).kind != ACTION_PASS)
        return NULL;
    gboolean forced = match_was_forced(match, ply);
    Colour passer = match_mover(match, ply);
    if (passer == session_viewer(session))
        return g_strdup(forced ? _("You had no move and passed") : _("You passed"));
    return g_strdup_printf(forced ? _("%s had no move and passed")
                                  : _("%s passed. A second pass draws the game"),
                           seat_label(app, session, passer));
}

static char *describe_watchers(App *app, const Session *session)
{
    guint count = games_watcher_count(app->games);
    if (count == 0)
        return NULL;
    return g_strdup_printf(session_is_watched(session)
                               ? ngettext("%u other watcher", "%u other watchers", count)
                               : ngettext("%u watcher", "%u watchers", count),
                           count);
}

/* A choice is called what its button is. */
static char *describe_hint(App *app, const Position *position)
{
    const SearchResult *hint = assistant_hint(app->assistant);
    if (!hint)
        return g_strdup(assistant_hint_is_coming(app->assistant) ? _("Looking for a hint…") : NULL);
    g_autoptr(GArray) choices = guide_choices(position);
    for (guint i = 0; i < choices->len; i++)
        if (action_equal(g_array_index(choices, Choice, i).action, hint->action))
            return assistant_describe_hint(app->assistant, g_array_index(choices, Choice, i).label);
    Token token = action_token(position, (Action){ACTION_POINT, hint->action.point});
    return assistant_describe_hint(app->assistant, token.text);
}

static char *describe_turn(App *app, const Session *session, const char *aside)
{
    const Match *match = session_match(session);
    g_autofree char *news = guide_prompt(match, session_seat(session));
    g_autofree char *hint = describe_hint(app, match_position(match));
    if (hint)
        return news ? g_strjoin(" ", news, hint, NULL) : g_steal_pointer(&hint);
    if (!news)
        news = describe_pass(app, session);
    if (!news)
        news = terms_describe(&match_header(match)->terms);
    g_autofree char *watchers = describe_watchers(app, session);
    GString *text = g_string_new(news);
    phrase_add(text, aside);
    phrase_add(text, watchers);
    return g_string_free(text, FALSE);
}

char *turn_title(App *app, const Session *session)
{
    static const char *const titles[] = {
        [PHASE_MOVE] = N_("%s to move"),    [PHASE_CHOOSE] = N_("%s to choose"),
        [PHASE_COUNT] = N_("%s to choose"), [PHASE_OFFER] = N_("%s to offer"),
        [PHASE_PICK] = N_("%s to pick"),    [PHASE_OVER] = N_("%s to move"),
    };
    const Position *position = match_position(session_match(session));
    Colour actor = position_actor(position);
    if (actor == session_viewer(session))
        return g_strdup(session_is_my_turn(session) ? _("Your turn") : _("One moment…"));
    if (session_computer(session))
        return g_strdup_printf(_("%s is thinking…"), seat_label(app, session, actor));
    return g_strdup_printf(_(titles[position_phase(position)]), seat_label(app, session, actor));
}

/* An opening's buttons take the place of its summary, so that the board stays where it is. */
static void put_with_choices(CardList *list, const CardContent *card, const Position *position)
{
    enum { MOST = MAX_OFFERS + ACTION_CLAIM };
    g_autoptr(GArray) choices = guide_choices(position);
    Token tokens[MOST];
    CardButton buttons[MOST];
    guint count = MIN(choices->len, MOST);
    for (guint i = 0; i < count; i++) {
        const Choice *choice = &g_array_index(choices, Choice, i);
        tokens[i] = action_token(position, choice->action);
        buttons[i] = (CardButton){choice->label, "lobby.move", .target = tokens[i].text};
    }

    CardContent content = *card;
    if (!opening_stage(position)) {
        for (guint i = 0; i < MIN(count, CARD_BUTTONS); i++)
            content.buttons[i] = buttons[i];
    } else if (count > 0) {
        content.choices = buttons;
        content.choice_count = count;
        content.note = NULL;
    }
    card_list_put(list, &content);
}

void turn_card_put(CardList *list, App *app, const char *aside)
{
    const Session *session = games_session(app->games);
    const Position *position = match_position(session_match(session));
    g_autofree char *title = turn_title(app, session);
    g_autofree char *detail = describe_turn(app, session, aside);
    /* Translators: the name of an opening, and how it goes. */
    g_autofree char *note =
        g_strdup_printf(_("%s: %s"), _(position->opening->title), _(position->opening->summary));
    CardContent card = {session_is_my_turn(session) ? "my-turn" : "their-turn", .title = title,
                        .detail = detail, .note = opening_stage(position) ? note : NULL};
    if (session_is_watched(session))
        card.buttons[0] = (CardButton){_("Stop Watching"), "lobby.unwatch"};
    if (session_is_my_turn(session))
        put_with_choices(list, &card, position);
    else
        card_list_put(list, &card);
}
