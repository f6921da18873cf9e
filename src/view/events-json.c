#include "src/view/events-json.h"

#include "src/app/app.h"
#include "src/app/network/network.h"
#include "src/app/roster/player.h"
#include "src/app/switching/switching.h"
#include "src/view/invite/text.h"
#include "src/view/play/event-fields.h"
#include "src/view/snapshot.h"
#include "src/view/tournament/lines.h"

static json_t *ready_fields(App *app, const Event *event)
{
    return json_pack("{ss si ss?}", "name", event->name, "port", network_port(app->network),
                     "profile", switching_profile_id(app->switching));
}

static json_t *peer_fields(App *app, const Event *event)
{
    const Player *player = event->player;
    const char *state = event->kind == EVENT_JOINED ? "joined"
                        : event->kind == EVENT_LEFT ? "left"
                                                    : "changed";
    g_autofree char *table = player->table.game ? terms_text(&player->table) : NULL;
    return json_pack("{ss ss ss ss ss ss* ss* sb si so sb}", "name", player->name, "status",
                     status_word(player->status), "state", state, "label", player->label, "address",
                     player->address, "table", table, "opponent", player->opponent_name, "computer",
                     player->bot > 0, "level", player->bot, "via",
                     key_json(player->via ? &player->via->host : NULL), "off_screen",
                     player->off_screen);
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

static json_t *offer_fields(App *app, const Event *event)
{
    return json_pack("{ss ss}", "from", event->name, "kind", event->word);
}

static json_t *declined_fields(App *app, const Event *event)
{
    return json_pack("{ss ss ss}", "name", event->name, "reason", event->word, "message",
                     event->text);
}

static json_t *message_fields(App *app, const Event *event)
{
    return json_pack("{ss}", "message", event->text);
}

json_t *event_json(App *app, const Event *event)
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
        [EVENT_CHALLENGE] = {"challenge", challenge_event_fields},
        [EVENT_OFFER] = {"offer", offer_fields},
        [EVENT_DECLINED] = {"declined", declined_fields},
        [EVENT_START] = {"start", start_event_fields},
        [EVENT_MOVE] = {"move", move_event_fields},
        [EVENT_UNDO] = {"undo", move_event_fields},
        [EVENT_COLOURS] = {"colours", colours_event_fields},
        [EVENT_END] = {"end", end_event_fields},
        [EVENT_FINAL] = {"final", message_fields},
        [EVENT_AWAY] = {"away", message_fields},
        [EVENT_BACK] = {"back", message_fields},
        [EVENT_CLAIMABLE] = {"claimable", message_fields},
        [EVENT_LOW_TIME] = {"low-time", message_fields},
        [EVENT_HINT] = {"hint", hint_event_fields},
        [EVENT_TOURNAMENT] = {"tournament", tournament_event_json},
        [EVENT_PAIRED] = {"paired", tournament_paired_json},
        [EVENT_INVITE] = {"invite", invite_event_fields},
        [EVENT_RETURNING] = {"returning", returning_event_fields},
        [EVENT_REPLY] = {"reply", message_fields},
        [EVENT_NOTICE] = {"notice", message_fields},
        [EVENT_WARNING] = {"warning", message_fields},
        [EVENT_ERROR] = {"error", message_fields},
    };
    json_t *json = json_pack("{ss}", "event", kinds[event->kind].name);
    if (event->session)
        json_object_set_new(json, "match", event_match_json(event));
    if (event->tournament)
        json_object_set_new(json, "tournament", tournament_event_id(event));
    json_object_update_new(json, kinds[event->kind].fields(app, event));
    if (event->key &&
        (!event->session || event->kind == EVENT_OFFER || event->kind == EVENT_DECLINED))
        json_object_set_new(json, "id", json_hex(event->key, KEY_SIZE));
    return json;
}
