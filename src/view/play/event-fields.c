#include "src/view/play/event-fields.h"

#include "src/app/app.h"
#include "src/app/assistant/assistant.h"
#include "src/session/session.h"
#include "src/session/wire.h"
#include "src/view/terms-json.h"

json_t *event_match_json(const Event *event)
{
    return json_hex(match_id(session_match(event->session)), HASH_SIZE);
}

json_t *challenge_event_fields(App *app, const Event *event)
{
    return json_pack("{ss ss so}", "from", event->name, "game", event->terms->game->name, "options",
                     terms_options_json(event->terms));
}

json_t *start_event_fields(App *app, const Event *event)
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

json_t *colours_event_fields(App *app, const Event *event)
{
    const Match *match = session_match(event->session);
    return json_pack("{ss ss}", "black", match_name(match, COLOUR_BLACK), "white",
                     match_name(match, COLOUR_WHITE));
}

static json_int_t clock_of(const Match *match, Colour colour)
{
    return match_time_left(match, position_holder(match_position(match), colour));
}

json_t *move_event_fields(App *app, const Event *event)
{
    const Match *match = session_match(event->session);
    json_t *clocks = !match_has_clocks(match)
                         ? NULL
                         : json_pack("{sI sI}", "black", clock_of(match, COLOUR_BLACK), "white",
                                     clock_of(match, COLOUR_WHITE));
    return json_pack("{si ss* so*}", "ply", event->ply, "action", event->word, "clocks", clocks);
}

json_t *end_event_fields(App *app, const Event *event)
{
    const Match *match = session_match(event->session);
    Outcome outcome = match_outcome(match);
    return json_pack("{ss ss so* ss ss}", "winner", winner_word(match_winner(match)), "reason",
                     ending_word(outcome.ending), "score",
                     wire_score(match_position(match), match_winner(match)), "standing",
                     standing_word(outcome.standing), "message", event->text);
}

json_t *hint_event_fields(App *app, const Event *event)
{
    const Position *position = match_position(session_match(event->session));
    const SearchResult *hint = assistant_hint(app->assistant);
    json_t *line = json_array();
    for (int i = 0; i < hint->line_length; i++)
        json_array_append_new(line, json_string(action_token(position, hint->line[i]).text));
    return json_pack("{ss sb so ss}", "action", event->word, "win",
                     search_proves_win(hint, position), "line", line, "message", event->text);
}
