#include "src/view/invite/text.h"

#include "src/app/guests/guests.h"
#include "src/command/call.h"
#include "src/command/slash.h"
#include "src/view/invite/invite.h"
#include "src/view/invite/questions.h"
#include "src/view/lines.h"

#include <glib/gi18n.h>

static const char *typed(Pool *pool, const Button *button)
{
    return pool_take(pool, slash_text(&button->request));
}

static void add_networks(Pool *pool, GString *text, const InviteView *view)
{
    for (guint i = 0; i < view->network_count; i++) {
        const Button *other = &view->networks[i];
        if (i != view->network_chosen)
            /* Translators: a network's name and address, and then the command that chooses it. */
            lines_add(text, _("For %s, type %s"), other->label, typed(pool, other));
    }
}

const char *guests_report(Pool *pool, const Call *call)
{
    const InviteView *view = invite_view(pool);
    GString *text = lines_new(pool);
    if (view->poster)
        g_string_printf(text, _("The door is open to guests at %s"), view->poster->url);
    else
        g_string_assign(text, view->notice);
    lines_add(text, "%s", view->heading ? view->heading : _("You have no guests."));
    for (const Card *card = view->guests.at; card < view->guests.at + view->guests.count; card++)
        lines_add(text, "%s: %s", card->title, card->detail);
    for (guint i = 0; i < view->returning.count; i++) {
        const Card *card = &view->returning.at[i];
        lines_add(text, "%s: %s", card->title, typed(pool, &card->buttons[1]));
    }
    if (view->footnote)
        lines_add(text, "%s", view->footnote);
    return text->str;
}

const char *remove_guest_report(Pool *pool, const Call *call)
{
    Card question = remove_guest_question(pool, call->arguments[0]);
    GString *text = g_string_assign(lines_new(pool), question.title);
    lines_add(text, "%s", question.detail);
    /* Translators: the %s is a command. */
    lines_add(text, _("To go ahead, type %s"), typed(pool, &question.buttons[0]));
    return text->str;
}

const char *invite_event_hint(Pool *pool, const Event *event)
{
    if (event->kind == EVENT_RETURNING)
        return pool_printf(pool,
                           _("If their screen shows that number, type /guests readmit %s. "
                             "/guests readmit all lets in everyone who asks."),
                           event->word);
    gboolean overdue = event->kind == EVENT_NOTICE && g_strcmp0(event->word, NOTICE_OVERDUE) == 0;
    if (event->kind != EVENT_INVITE && !overdue)
        return NULL;

    const InviteView *view = invite_view(pool);
    const Poster *poster = view->poster;
    GString *text = lines_new(pool);
    if (overdue)
        g_string_assign(text, view->advice);
    else
        g_string_printf(text, "%s\n%s: %s", poster->audience, poster->or_type,
                        pool_phrases(pool, poster->address, poster->code_line));
    add_networks(pool, text, view);
    g_string_replace(text, "\n", "\n   ", 0);
    return text->str;
}

json_t *invite_event_fields(App *app, const Event *event)
{
    const Invitation *invitation = guests_invitation(app->guests);
    return json_pack("{ss ss ss ss}", "url", invitation->url, "address", invitation->address,
                     "code", invitation->code, "message", event->text);
}

json_t *returning_event_fields(App *app, const Event *event)
{
    return json_pack("{ss ss ss}", "name", event->name, "number", event->word, "message",
                     event->text);
}
