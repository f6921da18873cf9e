#include "src/view/card.h"

#include "src/command/request-json.h"

Button button_local(Pool *pool, const char *label, ButtonStyle style, Request request)
{
    Button button = {
        pool_text(pool, label), {pool_text(pool, request.name)}, TRUE, TRUE, NULL, style};
    for (int i = 0; i < MAX_ARGUMENTS; i++)
        button.request.arguments[i] = pool_text(pool, request.arguments[i]);
    return button;
}

Button button_for(Pool *pool, const char *label, ButtonStyle style, Request request)
{
    g_autoptr(GError) error = NULL;
    Button button = button_local(pool, label, style, request);
    button.local = FALSE;
    button.enabled = command_may(pool_app(pool), pool_viewer(pool), &request, &error);
    button.why_not = error ? pool_text(pool, error->message) : NULL;
    return button;
}

Button button_if_possible(Pool *pool, const char *label, ButtonStyle style, Request request)
{
    Button button = button_for(pool, label, style, request);
    return button.enabled ? button : (Button){0};
}

json_t *button_json(const Button *button)
{
    static const char *const styles[] = {"plain", "accent", "destructive"};
    if (!button->label)
        return json_null();
    return json_pack("{ss so sb sb ss? ss}", "label", button->label, "request",
                     request_to_json(&button->request), "local", button->local, "enabled",
                     button->enabled, "why_not", button->why_not, "style", styles[button->style]);
}

void cards_add(Pool *pool, Cards *cards, const Card *card)
{
    /* The room doubles whenever the count reaches a power of two. */
    if ((cards->count & (cards->count - 1)) == 0) {
        Card *roomier = pool_zeros(pool, Card, MAX(2 * cards->count, 1));
        for (guint i = 0; i < cards->count; i++)
            roomier[i] = cards->at[i];
        cards->at = roomier;
    }
    Card *copy = &cards->at[cards->count++];
    *copy = *card;
    copy->key = card->key ? pool_take(pool, g_memdup2(card->key, sizeof(Key))) : NULL;
    copy->id = !card->id && card->key ? pool_player(pool, card->key) : pool_text(pool, card->id);
    copy->name = pool_text(pool, card->name);
    copy->title = pool_text(pool, card->title);
    copy->detail = pool_text(pool, card->detail);
    copy->note = pool_text(pool, card->note);
    copy->choices = pool_take(pool, g_memdup2(card->choices, card->choice_count * sizeof(Button)));
}

static json_t *buttons_json(const Button *buttons, guint count)
{
    json_t *array = json_array();
    for (guint i = 0; i < count; i++)
        if (buttons[i].label)
            json_array_append_new(array, button_json(&buttons[i]));
    return array;
}

json_t *card_json(const Card *card)
{
    return json_pack("{ss ss? so ss? ss? ss? ss? so so}", "kind", card->kind, "id", card->id, "key",
                     key_json(card->key), "name", card->name, "title", card->title, "detail",
                     card->detail, "note", card->note, "buttons",
                     buttons_json(card->buttons, CARD_BUTTONS), "choices",
                     buttons_json(card->choices, card->choice_count));
}

json_t *cards_json(const Cards *cards)
{
    json_t *array = json_array();
    for (guint i = 0; i < cards->count; i++)
        json_array_append_new(array, card_json(&cards->at[i]));
    return array;
}
