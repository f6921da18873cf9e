/* The JSON forms of what two parties tell each other. */
#include "src/common/text.h"
#include "src/session/wire.h"

static const char *const presence_words[PRESENCE_COUNT] = {
    "there", "cut-off", "away", "refusing", "aside", "barred", "restarted", "adjourned"};
static const char *const turn_words[TURN_COUNT] = {"untimed", "own", "other"};

static json_t *sync_message(const Sync *sync, const Match *match)
{
    json_t *json = json_pack("{ss sb sb sb}", "type", "sync", "play", sync->stance != STANCE_NO,
                             "live", sync->stance == STANCE_LIVE, "final",
                             match_outcome(match).standing == STANDING_FINAL);
    wire_put_opening(json, match);
    wire_put_heads(json, match);
    return json;
}

gboolean wire_get_sync(const json_t *object, Sync *sync)
{
    sync->stance = !json_get_flag(object, "play")  ? STANCE_NO
                   : json_get_flag(object, "live") ? STANCE_LIVE
                                                   : STANCE_READY;
    return wire_get_heads(object, &sync->heads);
}

gboolean wire_get_ask(const json_t *object, Ask *ask)
{
    gint64 number = json_get_number(object, "ask", G_MAXUINT32);
    *ask = (Ask){(guint)number, json_get_number(object, "used", GAME_TIME_LIMIT)};
    return number >= 0 && ask->used >= 0;
}

static json_t *account_message(const Account *account, const Match *match)
{
    const Timeline *timeline = &account->timeline;
    json_t *spans = json_array(), *witnessed = json_array();
    for (const Stretch *one = timeline->stretches; one <= timeline_last(timeline); one++)
        json_array_append_new(spans,
                              json_pack("[Iss]", (json_int_t)one->from,
                                        presence_words[one->presence], turn_words[one->turn]));
    for (guint i = 0; i < timeline->witnessed_count; i++)
        json_array_append_new(witnessed, json_pack("[II]", (json_int_t)timeline->witnessed[i].from,
                                                   (json_int_t)timeline->witnessed[i].to));
    return json_pack("{ss so sI sI so so* so sI sI sI}", "type", "account", "match",
                     json_hex(match_id(match), HASH_SIZE), "ask", (json_int_t)account->ask, "now",
                     (json_int_t)timeline->now, "spans", spans, "reboot",
                     timeline->adrift < 0 ? NULL : json_integer(timeline->adrift), "witnessed",
                     witnessed, "together", (json_int_t)account->together, "used",
                     (json_int_t)account->used, "yours", (json_int_t)account->yours);
}

static Milliseconds time_at(const json_t *array, size_t index)
{
    return json_to_number(json_array_get(array, index), GAME_TIME_LIMIT);
}

/* `count` for a word that is not among them. */
static int word_at(const json_t *array, size_t index, const char *const *words, int count)
{
    const char *word = json_string_value(json_array_get(array, index));
    int found = word ? text_find_word(words, count, word) : -1;
    return found < 0 ? count : found;
}

gboolean wire_get_account(const json_t *object, Account *account)
{
    const json_t *spans = json_object_get(object, "spans");
    const json_t *witnessed = json_object_get(object, "witnessed");
    Ask ask;
    gboolean numbered = wire_get_ask(object, &ask);
    *account = (Account){
        .ask = ask.number,
        .timeline = {.count = (guint)json_array_size(spans),
                     .now = json_get_number(object, "now", GAME_TIME_LIMIT),
                     .adrift = json_get_number(object, "reboot", GAME_TIME_LIMIT),
                     .witnessed_count = (guint)json_array_size(witnessed)},
        .together = json_get_number(object, "together", GAME_TIME_LIMIT),
        .used = ask.used,
        .yours = MAX(json_get_number(object, "yours", G_MAXUINT32), 0),
    };
    Timeline *timeline = &account->timeline;
    for (guint i = 0; i < MIN(timeline->count, MAX_STRETCHES); i++) {
        const json_t *span = json_array_get(spans, i);
        timeline->stretches[i] = (Stretch){
            time_at(span, 0), (GamePresence)word_at(span, 1, presence_words, PRESENCE_COUNT),
            (ClockTurn)word_at(span, 2, turn_words, TURN_COUNT)};
    }
    for (guint i = 0; i < MIN(timeline->witnessed_count, MAX_WITNESSED); i++) {
        const json_t *span = json_array_get(witnessed, i);
        timeline->witnessed[i] = (Interval){time_at(span, 0), time_at(span, 1)};
    }
    return numbered && account->together >= 0 && timeline_is_sound(timeline);
}

json_t *wire_entry_message(const Entry *entry)
{
    return json_pack("{ss so}", "type", "entry", "entry", wire_entry(entry));
}

json_t *wire_message(const PartyMessage *message, const Match *match)
{
    switch (message->kind) {
    case MESSAGE_SYNC:
        return sync_message(&message->sync, match);
    case MESSAGE_ENTRY:
        return wire_entry_message(&message->entry);
    case MESSAGE_ACCOUNT:
        return account_message(&message->account, match);
    default:
        return json_pack("{ss so sI sI}", "type", "ask", "match",
                         json_hex(match_id(match), HASH_SIZE), "ask",
                         (json_int_t)message->ask.number, "used", (json_int_t)message->ask.used);
    }
}
