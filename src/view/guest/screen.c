#include "src/view/guest/screen.h"

#include "src/view/guest/play.h"
#include "src/view/guest/sections.h"
#include "src/view/shell/cues.h"

/* The first two may move the guest off a sheet or a page that has nothing left to show. */
static const GuestSection *const sections[] = {
    &guest_player_section,  &guest_frame_section,  &guest_lobby_section,      &guest_terms_section,
    &guest_profile_section, &guest_chat_section,   &guest_tournament_section, &guest_rules_section,
    &guest_play_section,    &guest_clocks_section, &guest_past_games_section,
};

enum { SECTION_COUNT = G_N_ELEMENTS(sections) };

struct GuestScreen {
    App *app;
    GuestPlace place;
    CueHistory told;
    gpointer states[SECTION_COUNT];
};

GuestScreen *guest_screen_new(App *app)
{
    GuestScreen *screen = g_new0(GuestScreen, 1);
    screen->app = app;
    screen->place.page = "lobby";
    for (int i = 0; i < SECTION_COUNT; i++)
        screen->states[i] = g_malloc0(sections[i]->state_size);
    return screen;
}

void guest_screen_free(GuestScreen *screen)
{
    for (int i = 0; i < SECTION_COUNT; i++) {
        if (sections[i]->clear)
            sections[i]->clear(screen->states[i]);
        g_free(screen->states[i]);
    }
    g_free(screen);
}

static gboolean is_on_show(const GuestPlace *place, const GuestSection *section)
{
    return section->always || g_str_equal(section->name, place->page) ||
           g_strcmp0(section->name, place->sheet) == 0;
}

json_t *guest_screen_json(GuestScreen *screen, Milliseconds *lifetime)
{
    g_autoptr(Pool) pool = pool_new(screen->app, AUDIENCE_GUESTS);
    json_t *all = json_object();
    for (int i = 0; i < SECTION_COUNT; i++) {
        GuestCall call = {pool, screen->states[i], &screen->place};
        json_t *one = is_on_show(&screen->place, sections[i]) ? sections[i]->json(&call) : NULL;
        json_object_set_new(all, sections[i]->name, one ? one : json_null());
    }
    *lifetime = pool_lifetime(pool);
    return all;
}

static json_t *run_action(GuestScreen *screen, int section, const GuestAction *action,
                          const Request *request, GError **error)
{
    g_autoptr(Pool) pool = pool_new(screen->app, AUDIENCE_GUESTS);
    const char *arguments[MAX_ARGUMENTS], *page = screen->place.page;
    for (int i = 0; i < MAX_ARGUMENTS; i++)
        arguments[i] = request->arguments[i] ? request->arguments[i] : "";
    GuestCall call = {pool, screen->states[section], &screen->place, arguments, NULL, error};
    if (!action->run(&call)) {
        json_decref(call.answer);
        return NULL;
    }
    if (!g_str_equal(page, screen->place.page))
        screen->place.sheet = NULL;
    return call.answer ? call.answer : json_null();
}

json_t *guest_screen_request(GuestScreen *screen, const Request *request, GError **error)
{
    for (int i = 0; i < SECTION_COUNT; i++)
        for (const GuestAction *action = sections[i]->actions; action && action->name; action++)
            if (g_str_equal(action->name, request->name))
                return run_action(screen, i, action, request, error);
    guest_refuse(error);
    return NULL;
}

static json_t *cue_if_any(const Cue *cue)
{
    gboolean any = cue->sound || cue->news || cue->warning || cue->failure || cue->outdates_refusal;
    for (int i = 0; i < MOST_SPOKEN; i++)
        any = any || cue->spoken[i];
    return any ? cue_json(cue) : NULL;
}

json_t *guest_screen_event(GuestScreen *screen, const Event *event)
{
    g_autoptr(Pool) pool = pool_new(screen->app, AUDIENCE_GUESTS);
    for (int i = 0; i < SECTION_COUNT; i++)
        if (sections[i]->event)
            sections[i]->event(&(GuestCall){pool, screen->states[i], &screen->place}, event);
    Cue cue = *cue_for_event(pool, &screen->told, event);
    /* A page has no notifications, and no room for a card on every screen. */
    if (event->kind == EVENT_PAIRED)
        cue = (Cue){cue.sound, .news = event->text};
    json_t *json = cue_if_any(&cue);
    /* For a page that has no room for the chat. The lobby's chatter gets only a dot. */
    if (json && event->kind == EVENT_CHAT && event->scope != SCOPE_LOBBY)
        json_object_set_new(json, "chat", json_string(cue.spoken[0]));
    return json;
}

json_t *guest_screen_turn(GuestScreen *screen)
{
    g_autoptr(Pool) pool = pool_new(screen->app, AUDIENCE_GUESTS);
    return cue_if_any(cue_for_turn(pool, &screen->told));
}
