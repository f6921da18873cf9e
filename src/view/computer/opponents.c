#include "src/view/computer/opponents.h"

#include "src/ai/opponent.h"
#include "src/app/app.h"
#include "src/app/assistant/engines.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

const char *level_title(int level)
{
    static const char *const titles[LEVEL_COUNT] = {
        N_("Beginner"), N_("Easy"),   N_("Casual"), N_("Skilled"),
        N_("Strong"),   N_("Expert"), N_("Master"), N_("Full strength"),
    };
    return _(titles[level - LEVEL_MIN]);
}

const char *level_title_of(const char *spec)
{
    int level = opponent_level(spec);
    return level ? level_title(level) : NULL;
}

static OpponentView level_view(Pool *pool, int level)
{
    const char *spec = pool_printf(pool, "level:%d", level);
    return (OpponentView){
        .spec = spec,
        .level = level,
        .title = level_title(level),
        .detail = pool_printf(pool, _("Level %d: %s"), level, level_title(level)),
        .option = pool_printf(pool, "level=%d", level),
        .choose = button_for(pool, pool_printf(pool, "%d", level), BUTTON_PLAIN,
                             (Request){"opponent", {spec}}),
    };
}

static OpponentView engine_view(Pool *pool, const char *spec, guint number)
{
    const char *title = pool_take(pool, opponent_title(spec));
    return (OpponentView){
        .spec = spec,
        .title = title,
        .detail = pool_take(pool, text_clean(spec)),
        .option = pool_printf(pool, "engine=%u", number),
        .choose = button_for(pool, pool_printf(pool, _("Play against %s"), title), BUTTON_PLAIN,
                             (Request){"opponent", {spec}}),
        .remove = button_for(pool, pool_printf(pool, _("Remove %s"), title), BUTTON_PLAIN,
                             (Request){"engine", {"remove", spec}}),
    };
}

static ProtocolView protocol_view(Pool *pool, Protocol protocol)
{
    static const char *const titles[] = {
        [PROTOCOL_GTP] = "GTP", [PROTOCOL_NBOARD] = "NBoard", [PROTOCOL_GOMOCUP] = "Gomocup"};
    const char *spec = pool_printf(pool, "%s:program", protocol_name(protocol)), *games = NULL;
    for (gsize i = 0; game_at(i); i++) {
        Position start = position_start(game_at(i), game_at(i)->size);
        if (opponent_check(spec, &start, NULL))
            games = pool_phrases(pool, games, _(game_at(i)->title));
    }
    return (ProtocolView){titles[protocol], protocol_name(protocol),
                          pool_printf(pool, _("For %s"), games)};
}

const OpponentsView *opponents_view(Pool *pool)
{
    Settings *settings = pool_app(pool)->settings;
    OpponentsView *view = pool_zeros(pool, OpponentsView, 1);
    g_autofree char *chosen = engines_chosen(settings);
    for (int i = 0; i < LEVEL_COUNT; i++)
        view->levels[i] = level_view(pool, LEVEL_MIN + i);
    view->chosen = &view->levels[MAX(opponent_level(chosen), LEVEL_MIN) - LEVEL_MIN];

    /* An engine's command tells of the owner's files. */
    char **specs = pool_take_full(pool, engines_list(settings), (GDestroyNotify)g_strfreev);
    view->engine_count = pool_viewer(pool) == AUDIENCE_OWNER ? g_strv_length(specs) : 0;
    OpponentView *engines = pool_zeros(pool, OpponentView, view->engine_count);
    for (guint i = 0; i < view->engine_count; i++) {
        engines[i] = engine_view(pool, specs[i], i + 1);
        if (g_str_equal(specs[i], chosen))
            view->chosen = &engines[i];
    }
    view->engines = engines;
    for (Protocol protocol = 0; protocol < PROTOCOL_NONE; protocol++)
        view->protocols[protocol] = protocol_view(pool, protocol);
    return view;
}

Request opponents_play(Pool *pool, const char *terms)
{
    return (Request){"computer",
                     {pool_printf(pool, "%s %s", terms, opponents_view(pool)->chosen->option)}};
}

const char *opponents_refusal(Pool *pool, const Position *start)
{
    g_autofree char *spec = engines_chosen(pool_app(pool)->settings);
    g_autoptr(GError) error = NULL;
    return opponent_check(spec, start, &error) ? NULL : pool_text(pool, error->message);
}

static json_t *list_json(const OpponentView *opponents, guint count)
{
    json_t *list = json_array();
    for (const OpponentView *one = opponents; count > 0; one++, count--)
        json_array_append_new(list,
                              json_pack("{ss si ss ss ss so so}", "spec", one->spec, "level",
                                        one->level, "title", one->title, "detail", one->detail,
                                        "option", one->option, "choose", button_json(&one->choose),
                                        "remove", button_json(&one->remove)));
    return list;
}

json_t *opponents_json(const OpponentsView *view)
{
    json_t *protocols = json_array();
    for (const ProtocolView *one = view->protocols; one < view->protocols + PROTOCOL_NONE; one++)
        json_array_append_new(protocols, json_pack("{ss ss ss}", "title", one->title, "word",
                                                   one->word, "plays", one->plays));
    return json_pack("{so so ss so}", "levels", list_json(view->levels, LEVEL_COUNT), "engines",
                     list_json(view->engines, view->engine_count), "chosen", view->chosen->spec,
                     "protocols", protocols);
}
