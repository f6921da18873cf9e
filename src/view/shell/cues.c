#include "src/view/shell/cues.h"

#include "src/app/app.h"
#include "src/app/games/computer.h"
#include "src/app/games/games.h"
#include "src/app/roster/player.h"
#include "src/profile/settings.h"
#include "src/session/session.h"
#include "src/view/play/status.h"
#include "src/view/shell/speech.h"

#include <glib/gi18n.h>

enum { SPEAKS = 1, NOTIFIES = 2, FLOATS = 4, MOVES_ON = 8, OUTDATES = 16 };

/* What is done with an event's own text. cue_for_event has the cases that depend on more. */
static const struct {
    const char *sound;
    guint flags;
} responses[EVENT_QUIT + 1] = {
    [EVENT_CHALLENGE] = {"message-new-instant", SPEAKS | NOTIFIES},
    [EVENT_STRANGER] = {"message-new-instant", FLOATS | NOTIFIES},
    [EVENT_OFFER] = {"message-new-instant", SPEAKS | NOTIFIES},
    [EVENT_DECLINED] = {NULL, FLOATS},
    [EVENT_START] = {"service-login", SPEAKS | MOVES_ON | OUTDATES},
    [EVENT_MOVE] = {"audio-volume-change", SPEAKS | MOVES_ON},
    [EVENT_UNDO] = {NULL, SPEAKS | MOVES_ON | OUTDATES},
    [EVENT_COLOURS] = {NULL, FLOATS},
    [EVENT_END] = {"complete", OUTDATES},
    [EVENT_AWAY] = {NULL, SPEAKS},
    [EVENT_BACK] = {NULL, FLOATS},
    [EVENT_CLAIMABLE] = {NULL, SPEAKS | NOTIFIES},
    [EVENT_LOW_TIME] = {"dialog-warning", FLOATS | NOTIFIES},
    [EVENT_HINT] = {NULL, SPEAKS},
    [EVENT_PAIRED] = {"message-new-instant", SPEAKS | NOTIFIES},
    [EVENT_INVITE] = {NULL, SPEAKS},
    [EVENT_RETURNING] = {"message-new-instant", FLOATS | NOTIFIES},
    [EVENT_REPLY] = {NULL, SPEAKS},
    [EVENT_NOTICE] = {NULL, FLOATS},
};

static const char *if_sound_is_on(Pool *pool, const char *sound)
{
    return sound && settings_sound(pool_app(pool)->settings) ? sound : NULL;
}

static const Session *active_session(Pool *pool)
{
    const Session *session = games_session(pool_app(pool)->games);
    return session && session_state(session) == SESSION_ACTIVE ? session : NULL;
}

static const char *turnover_at(Pool *pool, const Match *match, int ply)
{
    if (ply > match_ply(match))
        return NULL;
    Position before = match_start(match);
    for (int earlier = 1; earlier < ply; earlier++)
        position_apply(&before, match_action(match, earlier));
    Position after = before;
    position_apply(&after, match_action(match, ply));
    return pool_take(pool, describe_turnover(&before, &after));
}

static void add_chat(Pool *pool, Cue *cue, const Event *event)
{
    if (!event->player)
        return;
    /* The lobby's chatter would talk over a game. */
    if (event->scope != SCOPE_LOBBY || !active_session(pool))
        cue->spoken[0] = pool_printf(pool, _("%s: %s"), event->player->label, event->text);
    if (event->scope != SCOPE_PRIVATE)
        return;
    cue->sound = if_sound_is_on(pool, "message");
    cue->summary = pool_text(pool, event->player->label);
    cue->body = pool_text(pool, event->text);
}

/* A result is told again when it is signed, and is news only if it has changed. */
static gboolean note_result(CueHistory *history, const Match *match)
{
    if (hash_equal(&history->ended, match_id(match)) && history->winner == (int)match_winner(match))
        return FALSE;
    history->ended = *match_id(match);
    history->winner = match_winner(match);
    return TRUE;
}

static void add_special_cases(Pool *pool, Cue *cue, CueHistory *history, const Event *event,
                              const char *text)
{
    Games *games = pool_app(pool)->games;
    switch (event->kind) {
    case EVENT_CHAT:
        add_chat(pool, cue, event);
        break;
    case EVENT_JOINED:
    case EVENT_LEFT:
        cue->spoken[0] = active_session(pool) ? NULL : text;
        break;
    case EVENT_MOVE:
        cue->spoken[1] = turnover_at(pool, session_match(event->session), event->ply);
        break;
    case EVENT_UNDO:
        cue->news = session_is_local(event->session) ? NULL : text;
        break;
    case EVENT_END:
        cue->spoken[0] = note_result(history, session_match(event->session)) ? text : NULL;
        cue->news = event->session == games_session(games) ? NULL : text;
        break;
    case EVENT_WARNING:
        /* A tournament has a card of its own for as long as the trouble lasts. */
        *(event->tournament ? &cue->spoken[0] : &cue->warning) = text;
        cue->news = games_is_playing(games) ? text : NULL;
        break;
    case EVENT_ERROR:
        /* The card above the board tells of the computer's trouble. */
        cue->failure = g_strcmp0(text, games_computer_trouble(games)) == 0 ? NULL : text;
        break;
    default:
        break;
    }
}

const Cue *cue_for_event(Pool *pool, CueHistory *history, const Event *event)
{
    guint flags = responses[event->kind].flags;
    const char *text = pool_text(pool, event->text);
    Cue *cue = pool_zeros(pool, Cue, 1);
    *cue = (Cue){
        .sound = if_sound_is_on(pool, responses[event->kind].sound),
        .summary = flags & NOTIFIES ? PACKAGE_NAME : NULL,
        .body = flags & NOTIFIES ? text : NULL,
        .news = flags & FLOATS ? text : NULL,
        .outdates_refusal = (flags & OUTDATES) != 0,
        .spoken = {flags & SPEAKS ? text : NULL},
    };
    if (flags & MOVES_ON)
        history->turn_unspoken = history->turn_unnotified = TRUE;
    add_special_cases(pool, cue, history, event, text);
    return cue;
}

static const char *describe_clock(Pool *pool, const Session *session)
{
    if (session_running_clock(session) == COLOUR_NONE)
        return NULL;
    g_autofree char *left = time_format_clock(session_time_left(session, session_seat(session)));
    /* Translators: a screen reader speaks this. The %s is a time such as 4:32. */
    return pool_printf(pool, _("Your clock shows %s."), left);
}

const Cue *cue_for_turn(Pool *pool, CueHistory *history)
{
    Cue *cue = pool_zeros(pool, Cue, 1);
    const Session *session = active_session(pool);
    if (!session)
        return cue;
    const Match *match = session_match(session);
    gboolean mine = session_is_my_turn(session);

    if (history->turn_unnotified && mine && session_opponent(session)) {
        history->turn_unnotified = FALSE;
        const Header *header = match_header(match);
        cue->summary = _("Your turn");
        /* Translators: a game, such as Reversi, and the opponent's name. */
        cue->body = pool_printf(pool, _("%s with %s"), _(header->terms.game->title),
                                header->names[colour_other(session_seat(session))]);
    }
    if (history->turn_unspoken &&
        (mine || position_actor(match_position(match)) != session_viewer(session))) {
        history->turn_unspoken = FALSE;
        cue->spoken[0] = play_turn_title(pool);
        cue->spoken[1] = mine ? play_prompt(pool) : NULL;
        cue->spoken[2] = mine ? describe_clock(pool, session) : NULL;
    }
    return cue;
}

const Cue *cue_for_bump(Pool *pool)
{
    Cue *cue = pool_zeros(pool, Cue, 1);
    cue->sound = if_sound_is_on(pool, "bell");
    return cue;
}

json_t *cue_json(const Cue *cue)
{
    json_t *spoken = json_array();
    for (int i = 0; i < MOST_SPOKEN; i++)
        if (cue->spoken[i])
            json_array_append_new(spoken, json_string(cue->spoken[i]));
    return json_pack("{ss? ss? ss? ss? ss? ss? sb so}", "sound", cue->sound, "summary",
                     cue->summary, "body", cue->body, "news", cue->news, "warning", cue->warning,
                     "failure", cue->failure, "outdates_refusal", cue->outdates_refusal, "spoken",
                     spoken);
}
