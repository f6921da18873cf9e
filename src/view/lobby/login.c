#include "src/view/lobby/login.h"

#include "src/app/app.h"
#include "src/app/chat/chat.h"
#include "src/app/roster/roster.h"
#include "src/app/switching/switching.h"
#include "src/common/text.h"
#include "src/profile/profiles.h"
#include "src/view/lines.h"

#include <glib/gi18n.h>

static LoginPlayer login_player(Pool *pool, const ProfileInfo *info)
{
    App *app = pool_app(pool);
    gboolean playing = app && g_strcmp0(info->id, switching_profile_id(app->switching)) == 0;
    const char *name =
        pool_text(pool, playing && !info->named ? roster_self(app->roster)->name : info->name);
    const char *detail = playing ? _("Playing now") : pool_take(pool, profile_info_describe(info));
    return (LoginPlayer){
        .id = pool_text(pool, info->id),
        .name = name,
        .detail = detail,
        .spoken = pool_printf(pool, "%s: %s", name, detail),
        .menu_spoken = pool_printf(pool, _("Rename, back up or remove %s"), name),
        .key = info->key,
        .bot = info->bot != 0,
        .playing = playing,
        .in_use = info->in_use,
    };
}

const LoginView *login_view(Pool *pool)
{
    g_autoptr(GPtrArray) list = profiles_list();
    LoginPlayer *players = pool_zeros(pool, LoginPlayer, list->len);
    for (guint i = 0; i < list->len; i++)
        players[i] = login_player(pool, list->pdata[i]);
    LoginView *view = pool_zeros(pool, LoginView, 1);
    *view = (LoginView){players, list->len};
    return view;
}

json_t *login_view_json(const LoginView *view)
{
    json_t *array = json_array();
    for (const LoginPlayer *one = view->players; one < view->players + view->count; one++)
        json_array_append_new(array,
                              json_pack("{ss? ss ss so sb sb sb}", "id", one->id, "name", one->name,
                                        "detail", one->detail, "key", key_json(&one->key), "bot",
                                        one->bot, "playing", one->playing, "in_use", one->in_use));
    return array;
}

Cards login_conversations(Pool *pool)
{
    Cards cards = {0};
    g_autoptr(GPtrArray) others = chat_correspondents(pool_app(pool)->chat);
    for (guint i = 0; i < others->len; i++) {
        const Player *player = others->pdata[i];
        Card card = {"plain", NULL, &player->key, player->name, player->label};
        card.buttons[0] = button_local(pool, C_("conversation", "Clear…"), BUTTON_PLAIN,
                                       (Request){ASK_TO_CLEAR, {pool_player(pool, &player->key)}});
        cards_add(pool, &cards, &card);
    }
    return cards;
}

/* Whether it may be done is left for the answer to show, since there may be no app to ask. */
static Button answer(Pool *pool, const char *label, ButtonStyle style, Request request)
{
    Button button = button_local(pool, label, style, request);
    button.local = FALSE;
    return button;
}

Card clear_question(Pool *pool, const char *player)
{
    g_autoptr(GPtrArray) others = chat_correspondents(pool_app(pool)->chat);
    const Player *other = roster_resolve(others, player, NULL);
    Card card = {"question"};
    if (!other)
        return card;
    card.title = pool_printf(pool, _("Clear your chat with %s?"), other->label);
    card.detail = _("It is erased from this computer for good. They keep their own copy.");
    card.buttons[0] =
        answer(pool, _("C_lear Conversation"), BUTTON_DESTRUCTIVE, (Request){"clear", {player}});
    return card;
}

static const char *stored_name(Pool *pool, const char *id)
{
    g_autoptr(ProfileInfo) info = profile_info_read(id);
    return pool_text(pool, info->name);
}

Card rename_question(Pool *pool, const char *id)
{
    Card card = {"question", .name = stored_name(pool, id)};
    card.title = pool_printf(pool, _("Rename %s"), card.name);
    card.detail = _("Their games and chat stay with them.");
    card.buttons[0] = answer(pool, _("Rename"), BUTTON_ACCENT,
                             (Request){"player rename-one", {pool_printf(pool, "#%s", id)}});
    return card;
}

Card consent_question(Pool *pool, const Consent *consent)
{
    Card card = {"question", .detail = pool_text(pool, consent->warning)};
    const char *label = _("_Replace");
    if (consent->remove) {
        card.title = pool_printf(pool, _("Remove %s?"), stored_name(pool, consent->remove));
        label = _("_Remove Player");
    } else if (consent->load) {
        card.title = pool_printf(pool, _("Load the backup of %s?"), consent->load->name);
        label = consent->load->replacing ? label : _("_Load");
    } else {
        card.title = _("Save a Backup");
    }
    card.buttons[0] = answer(pool, label, BUTTON_DESTRUCTIVE, (Request){"player confirm"});
    return card;
}

/* Neither answer stands out: a hasty Enter must not give anything away, or seem to lose it. */
static Card ask_if_same_person(Pool *pool, const char *old, const char *name)
{
    Card card = {"question"};
    card.title = pool_printf(pool, _("Have you been playing as %s?"), old);
    card.detail = pool_printf(pool,
                              _("If so, you keep your games and chat under the name %1$s. If not, "
                                "%1$s starts afresh, and all that %2$s has is kept for them."),
                              name, old);
    card.buttons[0] =
        answer(pool, _("_No, I Am New"), BUTTON_PLAIN, (Request){"player add", {name}});
    card.buttons[1] =
        answer(pool, _("_Yes, Rename Me"), BUTTON_PLAIN, (Request){"player rename", {name}});
    return card;
}

Card name_question(Pool *pool, const char *name)
{
    App *app = pool_app(pool);
    Card card = {"question"};
    if (!switching_name_is_in_doubt(app->switching, name)) {
        card.buttons[0] =
            answer(pool, _("Rename"), BUTTON_PLAIN, (Request){"player rename", {name}});
        return card;
    }
    const char *clean = pool_take(pool, text_force_name(name));
    if (profiles_check_name(switching_profile_id(app->switching), clean, NULL))
        return ask_if_same_person(pool, roster_self(app->roster)->name, clean);
    card.title = pool_printf(pool, _("Switch to %s?"), clean);
    card.detail = _("A player of that name has their own games and chat on this computer.");
    card.buttons[0] =
        answer(pool, _("_Switch Player"), BUTTON_ACCENT, (Request){"player switch", {clean}});
    return card;
}

const char *backup_stem(Pool *pool, const char *id)
{
    return pool_printf(pool, "%s %s", stored_name(pool, id),
                       local_time_text(pool, time_unix(), "%F"));
}

char *profile_info_describe(const ProfileInfo *info)
{
    if (info->in_use)
        return g_strdup(_("Playing in another copy of Parlour"));
    if (info->bot)
        return g_strdup(_("A bot"));
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(info->last_used / 1000000000);
    g_autofree char *day = info->last_used && date ? g_date_time_format(date, "%x") : NULL;
    /* Translators: a date. */
    return day ? g_strdup_printf(_("Last here on %s"), day) : g_strdup(_("Has not played yet"));
}
