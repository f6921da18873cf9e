#include "src/view/lobby/terms-form.h"

#include "src/app/app.h"
#include "src/app/roster/roster.h"
#include "src/profile/settings.h"
#include "src/view/computer/opponents.h"
#include "src/view/preferences/help.h"

#include <glib/gi18n.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND };

static const struct {
    const char *command, *heading, *start;
    const char *memory; /* where the last terms are kept */
} modes[] = {
    [START_CHALLENGE] = {"challenge", NULL, N_("Send the Challenge"), "terms"},
    [START_TABLE] = {"open", N_("Open a table for…"), N_("Open the Table"), "terms"},
    [START_SHARED] = {"local", N_("Two players at one keyboard"), N_("Start the Game"),
                      "shared-terms"},
    [START_COMPUTER] = {NULL, N_("Play the computer at…"), N_("Start the Game"), "computer-terms"},
};

static const struct {
    const char *label;
    int minutes, seconds;
} clocks[] = {
    {N_("None"), 0, 0}, {"3+2", 3, 2},   {"5+0", 5, 0},
    {"5+3", 5, 3},      {"10+0", 10, 0}, {N_("Custom")},
};

enum { CLOCK_CUSTOM = G_N_ELEMENTS(clocks) - 1 };

static OptionList options_new(Pool *pool, int room)
{
    return (OptionList){pool_zeros(pool, const char *, room)};
}

static void options_add(OptionList *options, const char *label, gboolean chosen)
{
    if (chosen)
        options->chosen = options->count;
    options->labels[options->count++] = label;
}

static json_t *options_json(OptionList options)
{
    json_t *labels = json_array();
    for (int i = 0; i < options.count; i++)
        json_array_append_new(labels, json_string(options.labels[i]));
    return json_pack("{so si}", "labels", labels, "chosen", options.chosen);
}

OptionList clock_options(Pool *pool, const Terms *terms)
{
    OptionList options = options_new(pool, G_N_ELEMENTS(clocks));
    options.chosen = CLOCK_CUSTOM;
    for (int i = 0; i <= CLOCK_CUSTOM; i++)
        options_add(&options, _(clocks[i].label),
                    i < CLOCK_CUSTOM && terms->clock == (Milliseconds)clocks[i].minutes * MINUTE &&
                        terms->increment == (Milliseconds)clocks[i].seconds * SECOND);
    return options;
}

void clock_option_apply(int option, int minutes, int seconds, Terms *terms)
{
    gboolean custom = option == CLOCK_CUSTOM;
    terms->clock = (Milliseconds)MINUTE * (custom ? minutes : clocks[option].minutes);
    terms->increment = (Milliseconds)SECOND * (custom ? seconds : clocks[option].seconds);
}

gboolean game_has_rules_to_choose(const Game *game)
{
    return game->min_size < game->max_size || game->openings[1] || game->foul;
}

static const char *size_label(Pool *pool, int size)
{
    return pool_printf(pool, "%d×%d", size, size);
}

static OptionList size_options(Pool *pool, const Terms *terms)
{
    const Game *game = terms->game;
    int usual = 0;
    while (game->usual_sizes[usual])
        usual++;
    OptionList options = options_new(pool, usual + 1);
    options.chosen = game->only_usual_sizes ? 0 : usual;
    for (const int *size = game->usual_sizes; *size; size++)
        options_add(&options, size_label(pool, *size), *size == terms->size);
    if (!game->only_usual_sizes)
        options_add(&options, C_("board size", "Other"), FALSE);
    return options;
}

RulesForm rules_form(Pool *pool, const Terms *terms)
{
    const Game *game = terms->game;
    int count = 0;
    while (game->openings[count])
        count++;
    OptionList openings = options_new(pool, count);
    for (int i = 0; i < count; i++)
        options_add(&openings, _(game->openings[i]->title), game->openings[i] == terms->opening);
    return (RulesForm){
        .sizes = size_options(pool, terms),
        .openings = openings,
        .opening_summary = _(terms->opening->summary),
        .has_sizes = game->min_size<game->max_size, .has_other_size = !game->only_usual_sizes,
                                    .has_openings = count> 1,
        .has_fouls = game->foul != NULL,
    };
}

GameOffer game_offer(Pool *pool, const Terms *terms)
{
    const Game *game = terms->game;
    const char *rules = pool_take(pool, terms_describe(terms));
    return (GameOffer){
        .terms = *terms,
        .title = _(game->title),
        .summary = _(game->summary),
        .size = size_label(pool, terms->size),
        .variant = pool_phrases(pool, game->openings[1] ? _(terms->opening->title) : NULL,
                                terms->claim_fouls ? C_("fouls", "claim") : NULL),
        .rules_title =
            game_has_rules_to_choose(game) ? pool_printf(pool, _("Rules of %s"), rules) : NULL,
        .help_title = pool_take(pool, help_title(game)),
    };
}

static Terms recall(Pool *pool, const char *memory, Terms otherwise)
{
    g_autofree char *text = settings_recall(pool_app(pool)->settings, memory);
    Terms terms;
    return text && terms_parse(text, &terms, NULL) ? terms : otherwise;
}

static const char *rules_memory(Pool *pool, const Game *game)
{
    return pool_printf(pool, "rules-%s", game->name);
}

static void add_games(Pool *pool, TermsForm *form)
{
    while (game_at(form->game_count))
        form->game_count++;
    GameOffer *games = pool_zeros(pool, GameOffer, form->game_count);
    for (guint i = 0; i < form->game_count; i++) {
        Terms usual = terms_default(game_at(i));
        if (usual.game == form->last.game)
            usual.size = form->last.size;
        Terms terms = recall(pool, rules_memory(pool, usual.game), usual);
        games[i] = game_offer(pool, terms.game == usual.game ? &terms : &usual);
    }
    form->games = games;
}

static OptionList colour_options(Pool *pool, ColourChoice chosen)
{
    static const char *const colours[] = {
        [CHOICE_BLACK] = N_("Black"),
        [CHOICE_WHITE] = N_("White"),
        [CHOICE_RANDOM] = N_("Random"),
    };
    OptionList options = options_new(pool, G_N_ELEMENTS(colours));
    for (ColourChoice colour = 0; colour < G_N_ELEMENTS(colours); colour++)
        options_add(&options, _(colours[colour]), colour == chosen);
    return options;
}

static const char *heading_of(Pool *pool, StartMode mode, const Key *opponent)
{
    if (mode != START_CHALLENGE)
        return _(modes[mode].heading);
    g_autofree char *label = roster_label(pool_app(pool)->roster, opponent);
    return pool_printf(pool, _("Challenge %s to…"), label);
}

const TermsForm *terms_form(Pool *pool, StartMode mode, const Key *opponent)
{
    TermsForm *form = pool_zeros(pool, TermsForm, 1);
    *form = (TermsForm){
        .heading = heading_of(pool, mode, opponent),
        .start = _(modes[mode].start),
        .last = recall(pool, modes[mode].memory, terms_default(game_at(0))),
        .has_privacy = mode == START_CHALLENGE || mode == START_TABLE,
        .has_level = mode == START_COMPUTER,
    };
    if (mode != START_SHARED)
        form->colours = colour_options(pool, form->last.colour);
    add_games(pool, form);
    return form;
}

static json_t *offer_json(Pool *pool, const GameOffer *offer)
{
    RulesForm rules = rules_form(pool, &offer->terms);
    g_autofree char *terms = terms_text(&offer->terms);
    return json_pack("{ss ss ss ss ss ss? ss so so ss sb}", "terms", terms, "title", offer->title,
                     "summary", offer->summary, "size", offer->size, "variant", offer->variant,
                     "rules_title", offer->rules_title, "help_title", offer->help_title, "sizes",
                     rules.has_sizes ? options_json(rules.sizes) : json_null(), "openings",
                     rules.has_openings ? options_json(rules.openings) : json_null(),
                     "opening_summary", rules.opening_summary, "has_fouls", rules.has_fouls);
}

json_t *terms_form_json(const TermsForm *form)
{
    g_autoptr(Pool) pool = pool_new(NULL, AUDIENCE_OWNER);
    g_autofree char *last = terms_text(&form->last);
    json_t *games = json_array();
    for (guint i = 0; i < form->game_count; i++)
        json_array_append_new(games, offer_json(pool, &form->games[i]));
    return json_pack("{ss ss ss so so so sb sb}", "heading", form->heading, "start", form->start,
                     "last", last, "games", games, "colours", options_json(form->colours), "clocks",
                     options_json(clock_options(pool, &form->last)), "has_privacy",
                     form->has_privacy, "has_level", form->has_level);
}

Request terms_form_start(Pool *pool, StartMode mode, const Terms *terms, const Key *opponent)
{
    const char *text = pool_take(pool, terms_text(terms));
    if (mode == START_CHALLENGE)
        return (Request){modes[mode].command, {pool_player(pool, opponent), text}};
    if (mode == START_COMPUTER)
        return opponents_play(pool, text);
    return (Request){modes[mode].command, {text}};
}

const char *terms_form_computer_refusal(Pool *pool, const Terms *terms)
{
    Position start = terms_start(terms);
    return opponents_refusal(pool, &start);
}

Request terms_form_remember(Pool *pool, StartMode mode, const Terms *terms)
{
    return (Request){"remember", {modes[mode].memory, pool_take(pool, terms_text(terms))}};
}

Request terms_form_remember_rules(Pool *pool, const Terms *terms)
{
    return (Request){"remember",
                     {rules_memory(pool, terms->game), pool_take(pool, terms_text(terms))}};
}
