#include "ui/turn-card.h"

#include "src/lobby/computer.h"
#include "src/lobby/games.h"
#include "src/match/guide.h"
#include "ui/seat-card.h"

#include <glib/gi18n.h>

static char *describe_pass(Lobby *lobby, const Session *session)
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
                           seat_label(lobby, session, passer));
}

static char *describe_watchers(Lobby *lobby, const Session *session)
{
    guint count = lobby_watcher_count(lobby);
    if (count == 0)
        return NULL;
    return g_strdup_printf(session_is_watched(session)
                               ? ngettext("%u other watcher", "%u other watchers", count)
                               : ngettext("%u watcher", "%u watchers", count),
                           count);
}

/* A choice is called what its button is. */
static char *describe_hint(Lobby *lobby, const Position *position)
{
    const SearchResult *hint = lobby_hint(lobby);
    if (!hint)
        return g_strdup(lobby_hint_is_coming(lobby) ? _("Looking for a hint…") : NULL);
    g_autoptr(GArray) choices = guide_choices(position);
    for (guint i = 0; i < choices->len; i++)
        if (action_equal(g_array_index(choices, Choice, i).action, hint->action))
            return lobby_describe_hint(lobby, g_array_index(choices, Choice, i).label);
    Token token = action_token(position, (Action){ACTION_POINT, hint->action.point});
    return lobby_describe_hint(lobby, token.text);
}

static char *describe_turn(Lobby *lobby, const Session *session, const char *aside)
{
    const Match *match = session_match(session);
    g_autofree char *news = guide_prompt(match, session_seat(session));
    g_autofree char *hint = describe_hint(lobby, match_position(match));
    if (hint)
        return news ? g_strjoin(" ", news, hint, NULL) : g_steal_pointer(&hint);
    if (!news)
        news = describe_pass(lobby, session);
    if (!news)
        news = terms_describe(&match_header(match)->terms);
    g_autofree char *watchers = describe_watchers(lobby, session);
    GString *text = g_string_new(news);
    phrase_add(text, aside);
    phrase_add(text, watchers);
    return g_string_free(text, FALSE);
}

char *turn_title(Lobby *lobby, const Session *session)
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
        return g_strdup_printf(_("%s is thinking…"), seat_label(lobby, session, actor));
    return g_strdup_printf(_(titles[position_phase(position)]), seat_label(lobby, session, actor));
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

void turn_card_put(CardList *list, Lobby *lobby, const char *aside)
{
    const Session *session = lobby_session(lobby);
    const Position *position = match_position(session_match(session));
    g_autofree char *title = turn_title(lobby, session);
    g_autofree char *detail = describe_turn(lobby, session, aside);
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
