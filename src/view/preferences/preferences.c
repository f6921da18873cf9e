#include "src/view/preferences/preferences.h"

#include "src/app/app.h"
#include "src/app/roster/roster.h"
#include "src/command/request-json.h"
#include "src/profile/settings.h"

#include <glib/gi18n.h>

static SwitchView switch_view(const char *command, const char *title, gboolean on)
{
    return (SwitchView){title, .on = on, .flip = {command, {on ? "off" : "on"}}};
}

static void add_chat_modes(Pool *pool, PreferencesView *view)
{
    static const char *const titles[CHAT_MODES] = {
        [CHAT_ALL] = N_("Chat Everywhere"),
        [CHAT_GAMES] = N_("Chat in Games Only"),
        [CHAT_OFF] = N_("No Chat"),
    };
    for (int mode = 0; mode < CHAT_MODES; mode++)
        view->chat_modes[mode] =
            button_for(pool, _(titles[mode]), BUTTON_PLAIN,
                       (Request){"chat", {setting_row(SETTING_CHAT)->choices[mode]}});
}

static void add_blocked(Pool *pool, PreferencesView *view)
{
    const GPtrArray *blocked = roster_blocked(pool_app(pool)->roster);
    for (guint i = 0; i < blocked->len; i++) {
        const Player *player = blocked->pdata[i];
        Card card = {"plain", NULL, &player->key, player->name, player->label};
        card.buttons[0] = button_for(pool, _("Unblock"), BUTTON_PLAIN,
                                     (Request){"unblock", {pool_player(pool, &player->key)}});
        cards_add(pool, &view->blocked, &card);
    }
}

const PreferencesView *preferences_view(Pool *pool)
{
    Settings *settings = pool_app(pool)->settings;
    Roster *roster = pool_app(pool)->roster;
    PreferencesView *view = pool_zeros(pool, PreferencesView, 1);
    *view = (PreferencesView){
        .dots = switch_view("dots", _("Dots on Legal Moves"), settings_dots(settings)),
        .sound = switch_view("sound", _("Play Sounds"), settings_sound(settings)),
        .do_not_disturb = switch_view("dnd", _("Do Not Disturb"), roster_do_not_disturb(roster)),
        .name = pool_text(pool, roster_self(roster)->name),
        .name_locked = settings_is_locked(settings, SETTING_NAME),
        .room_locked = settings_is_locked(settings, SETTING_ROOM),
        .chat_locked = settings_is_locked(settings, SETTING_CHAT),
        .chat_mode = settings_choice(settings, SETTING_CHAT),
    };
    view->sound.locked = settings_is_locked(settings, SETTING_SOUND);
    view->do_not_disturb.detail = _("While this is on, nobody can challenge you.");
    add_chat_modes(pool, view);
    add_blocked(pool, view);
    return view;
}

static json_t *switch_json(const SwitchView *view)
{
    return json_pack("{ss ss? sb sb so}", "title", view->title, "detail", view->detail, "on",
                     view->on, "locked", view->locked, "flip", request_to_json(&view->flip));
}

json_t *preferences_json(const PreferencesView *view)
{
    json_t *modes = json_array();
    for (int mode = 0; mode < CHAT_MODES; mode++)
        json_array_append_new(modes, button_json(&view->chat_modes[mode]));
    return json_pack("{so so so ss sb sb sb so si so}", "dots", switch_json(&view->dots), "sound",
                     switch_json(&view->sound), "do_not_disturb",
                     switch_json(&view->do_not_disturb), "name", view->name, "name_locked",
                     view->name_locked, "room_locked", view->room_locked, "chat_locked",
                     view->chat_locked, "chat_modes", modes, "chat_mode", view->chat_mode,
                     "blocked", cards_json(&view->blocked));
}
