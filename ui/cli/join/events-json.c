/* Scripts depend on these names and fields: add to them, and change none. */
#include "src/app/assistant/assistant.h"
#include "src/app/games/computer.h"
#include "src/app/network/network.h"
#include "src/app/switching/switching.h"
#include "src/session/wire.h"
#include "src/view/terms-json.h"
#include "src/view/tournament/lines.h"
#include "ui/cli/join/events.h"
#include "ui/cli/subcommand.h"

static json_t *ready_fields(App *app, const Event *event)
{
    g_autoptr(NetworkReport) report = network_report(app->network);
    return json_pack("{ss si ss?}", "name", event->name, "port", report->port, "profile",
                     switching_profile_id(app->switching));
}

static json_t *peer_fields(App *app, const Event *event)
{
    const Player *player = event->player;
    const char *state = event->kind == EVENT_JOINED ? "joined"
                        : event->kind == EVENT_LEFT ? "left"
                                                    : "changed";
    g_autofree char *table = player->table.game ? terms_text(&player->table) : NULL;
    return json_pack("{ss ss ss ss ss ss* ss* sb si}", "name", player->name, "status",
                     status_word(player->status), "state", state, "label", player->label, "address",
                     player->address, "table", table, "opponent", player->opponent_name, "computer",
                     player->bot > 0, "level", player->bot);
}

static json_t *stranger_fields(App *app, const Event *event)
{
    return json_pack("{ss ss ss ss}", "name", event->name, "label", event->player->label, "address",
                     event->player->address, "message", event->text);
}

static json_t *line_of(const Event *event)
{
    return event->line ? json_sprintf("%016" G_GINT64_MODIFIER "x", (guint64)event->line) : NULL;
}

static json_t *delivery_fields(App *app, const Event *event)
{
    return json_pack("{so ss ss}", "line", line_of(event), "state", event->word, "message",
                     event->text);
}

static json_t *chat_fields(App *app, const Event *event)
{
    return json_pack("{ss ss ss ss* so*}", "from", event->name, "text", event->text, "scope",
                     scope_word(event->scope), "to",
                     event->recipient ? event->recipient->name : NULL, "line", line_of(event));
}

static json_t *challenge_fields(App *app, const Event *event)
{
    return json_pack("{ss ss so}", "from", event->name, "game", event->terms->game->name, "options",
                     terms_options_json(event->terms));
}

static json_t *offer_fields(App *app, const Event *event)
{
    return json_pack("{ss ss}", "from", event->name, "kind", event->word);
}

static json_t *declined_fields(App *app, const Event *event)
{
    return json_pack("{ss ss ss}", "name", event->name, "reason", event->word, "message",
                     event->text);
}

static json_t *start_fields(App *app, const Event *event)
{
    const Match *match = session_match(event->session);
    const Header *header = match_header(match);
    Colour seat = session_viewer(event->session);
    return json_pack("{ss ss ss so so ss? so?}", "game", header->terms.game->name, "black",
                     header->names[COLOUR_BLACK], "white", header->names[COLOUR_WHITE], "moves",
                     wire_moves(match), "options", terms_options_json(&header->terms), "seat",
                     seat == COLOUR_NONE ? NULL : colour_word(seat), "start",
                     header->set_up ? wire_setup(&header->setup) : NULL);
}

static json_t *colours_fields(App *app, const Event *event)
{
    const Match *match = session_match(event->session);
    return json_pack("{ss ss}", "black", match_name(match, COLOUR_BLACK), "white",
                     match_name(match, COLOUR_WHITE));
}

static json_int_t clock_of(const Match *match, Colour colour)
{
    return match_time_left(match, position_holder(match_position(match), colour));
}

static json_t *move_fields(App *app, const Event *event)
{
    const Match *match = session_match(event->session);
    json_t *clocks = !match_has_clocks(match)
                         ? NULL
                         : json_pack("{sI sI}", "black", clock_of(match, COLOUR_BLACK), "white",
                                     clock_of(match, COLOUR_WHITE));
    return json_pack("{si ss* so*}", "ply", event->ply, "action", event->word, "clocks", clocks);
}

static json_t *end_fields(App *app, const Event *event)
{
    const Match *match = session_match(event->session);
    Outcome outcome = match_outcome(match);
    return json_pack("{ss ss so* ss ss}", "winner", winner_word(match_winner(match)), "reason",
                     ending_word(outcome.ending), "score",
                     wire_score(match_position(match), match_winner(match)), "standing",
                     standing_word(outcome.standing), "message", event->text);
}

static json_t *hint_fields(App *app, const Event *event)
{
    const Position *position = match_position(session_match(event->session));
    const SearchResult *hint = assistant_hint(app->assistant);
    json_t *line = json_array();
    for (int i = 0; i < hint->line_length; i++)
        json_array_append_new(line, json_string(action_token(position, hint->line[i]).text));
    return json_pack("{ss sb so ss}", "action", event->word, "win",
                     search_proves_win(hint, position), "line", line, "message", event->text);
}

static json_t *message_fields(App *app, const Event *event)
{
    return json_pack("{ss}", "message", event->text);
}

void events_print_json(App *app, const Event *event)
{
    static const struct {
        const char *name;
        json_t *(*fields)(App *app, const Event *event);
    } kinds[] = {
        [EVENT_READY] = {"ready", ready_fields},
        [EVENT_JOINED] = {"peer", peer_fields},
        [EVENT_CHANGED] = {"peer", peer_fields},
        [EVENT_LEFT] = {"peer", peer_fields},
        [EVENT_STRANGER] = {"stranger", stranger_fields},
        [EVENT_CHAT] = {"chat", chat_fields},
        [EVENT_DELIVERY] = {"delivery", delivery_fields},
        [EVENT_CHALLENGE] = {"challenge", challenge_fields},
        [EVENT_OFFER] = {"offer", offer_fields},
        [EVENT_DECLINED] = {"declined", declined_fields},
        [EVENT_START] = {"start", start_fields},
        [EVENT_MOVE] = {"move", move_fields},
        [EVENT_UNDO] = {"undo", move_fields},
        [EVENT_COLOURS] = {"colours", colours_fields},
        [EVENT_END] = {"end", end_fields},
        [EVENT_FINAL] = {"final", message_fields},
        [EVENT_AWAY] = {"away", message_fields},
        [EVENT_BACK] = {"back", message_fields},
        [EVENT_CLAIMABLE] = {"claimable", message_fields},
        [EVENT_LOW_TIME] = {"low-time", message_fields},
        [EVENT_HINT] = {"hint", hint_fields},
        [EVENT_TOURNAMENT] = {"tournament", tournament_event_json},
        [EVENT_PAIRED] = {"paired", tournament_paired_json},
        [EVENT_REPLY] = {"reply", message_fields},
        [EVENT_NOTICE] = {"notice", message_fields},
        [EVENT_WARNING] = {"warning", message_fields},
        [EVENT_ERROR] = {"error", message_fields},
    };
    g_autoptr(json_t) json = json_pack("{ss}", "event", kinds[event->kind].name);
    if (event->session)
        json_object_set_new(json, "match",
                            json_hex(match_id(session_match(event->session)), HASH_SIZE));
    if (event->tournament)
        json_object_set_new(json, "tournament", tournament_event_id(event));
    json_object_update_new(json, kinds[event->kind].fields(app, event));
    if (event->key &&
        (!event->session || event->kind == EVENT_OFFER || event->kind == EVENT_DECLINED))
        json_object_set_new(json, "id", json_hex(event->key, KEY_SIZE));
    print_json_line(json);
}
