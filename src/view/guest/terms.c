/* The sheet on which a guest chooses a game and its options. Each field has a name, and each of its
 * options a value; "terms.set" takes the two. */
#include "src/app/app.h"
#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/view/computer/opponents.h"
#include "src/view/guest/sections.h"
#include "src/view/lobby/terms-form.h"
#include "src/view/preferences/help.h"

#include <glib/gi18n.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND, CUSTOM_MINUTES = 15 };

typedef struct {
    StartMode mode;
    Key opponent;
    Terms terms; /* no game until the sheet has been opened */
    gboolean custom_clock;
    int level;
} Form;

static json_t *field_new(const char *name, const char *title, const char *note)
{
    return json_pack("{ss ss ss? s[]}", "name", name, "title", title, "note", note, "options");
}

static json_t *field_add(json_t *field, const char *label, const char *value, gboolean chosen)
{
    json_t *option = json_pack("{ss ss sb}", "label", label, "value", value, "chosen", chosen);
    json_array_append_new(json_object_get(field, "options"), option);
    return option;
}

static json_t *games_field(const Form *form)
{
    json_t *field = field_new("game", C_("kind of game", "Game"), _(form->terms.game->summary));
    for (gsize i = 0; game_at(i); i++) {
        const Game *game = game_at(i);
        json_t *option = field_add(field, _(game->title), game->name, game == form->terms.game);
        json_object_set_new(option, "on_felt", json_boolean(game->style == BOARD_SQUARES));
    }
    return field;
}

static json_t *levels_field(Pool *pool, const Form *form)
{
    if (form->mode != START_COMPUTER)
        return json_null();
    json_t *field = field_new("level", _("Level"), level_title(form->level));
    for (int level = LEVEL_MIN; level <= GUEST_LEVEL_MAX; level++) {
        const char *number = pool_printf(pool, "%d", level);
        field_add(field, number, number, level == form->level);
    }
    return field;
}

static json_t *sizes_field(Pool *pool, const Terms *terms)
{
    const Game *game = terms->game;
    if (game->min_size == game->max_size)
        return json_null();
    json_t *field = field_new("size", _("Board"), NULL);
    for (int size = game->min_size; size <= game->max_size; size++)
        if (game_has_size(game, size))
            field_add(field, pool_printf(pool, "%d×%d", size, size), pool_printf(pool, "%d", size),
                      size == terms->size);
    return field;
}

static json_t *openings_field(const Terms *terms)
{
    if (!terms->game->openings[1])
        return json_null();
    json_t *field = field_new("opening", _("Opening"), _(terms->opening->summary));
    for (const Opening *const *opening = terms->game->openings; *opening; opening++)
        field_add(field, _((*opening)->title), (*opening)->name, *opening == terms->opening);
    return field;
}

/* Its values are places in the list. */
static json_t *listed_field(Pool *pool, const char *name, const char *title, OptionList options)
{
    json_t *field = field_new(name, title, NULL);
    for (int i = 0; i < options.count; i++)
        field_add(field, options.labels[i], pool_printf(pool, "%d", i), i == options.chosen);
    return field;
}

static json_t *clocks_field(Pool *pool, const Form *form)
{
    OptionList options = clock_options(pool, &form->terms);
    if (form->custom_clock)
        options.chosen = options.count - 1;
    return listed_field(pool, "clock", _("Clock"), options);
}

static json_t *number_json(const char *name, const char *title, int value, int least, int most)
{
    return json_pack("{ss ss si si si}", "name", name, "title", title, "value", value, "least",
                     least, "most", most);
}

static json_t *custom_clock_json(const Form *form)
{
    if (!form->custom_clock)
        return json_array();
    int minutes = (int)(form->terms.clock / MINUTE),
        seconds = (int)(form->terms.increment / SECOND);
    return json_pack(
        "[oo]", number_json("minutes", _("Minutes"), minutes, 1, MAX_CLOCK_MINUTES),
        number_json("seconds", _("Seconds a move"), seconds, 0, MAX_INCREMENT_SECONDS));
}

static void add_switch(Pool *pool, json_t *switches, const char *label, gboolean on,
                       const char *name, const char *value)
{
    Button flip = button_local(pool, label, BUTTON_PLAIN, (Request){"terms.set", {name, value}});
    json_array_append_new(switches, guest_switch_json(&flip, on, NULL));
}

static json_t *switches_json(Pool *pool, const Terms *terms, gboolean has_privacy)
{
    json_t *switches = json_array();
    if (terms->game->foul)
        add_switch(pool, switches, _("Fouls are unmarked, and must be claimed"), terms->claim_fouls,
                   "fouls", terms->claim_fouls ? "refuse" : "claim");
    if (has_privacy)
        add_switch(pool, switches, _("Private: nobody may watch"), terms->private_game, "private",
                   terms->private_game ? "no" : "yes");
    return switches;
}

static json_t *form_json(GuestCall *call)
{
    const Form *form = call->state;
    const Terms *terms = &form->terms;
    Pool *pool = call->pool;
    const TermsForm *usual = terms_form(pool, form->mode, &form->opponent);
    OptionList colours = usual->colours;
    colours.chosen = terms->colour;
    Button start = button_local(pool, usual->start, BUTTON_ACCENT, (Request){"terms.start"});
    return json_pack("{ss so so so so so so so so so ss so}", "title", usual->heading, "games",
                     games_field(form), "levels", levels_field(pool, form), "sizes",
                     sizes_field(pool, terms), "openings", openings_field(terms), "colours",
                     listed_field(pool, "colour", _("You play"), colours), "clocks",
                     clocks_field(pool, form), "custom_clock", custom_clock_json(form), "switches",
                     switches_json(pool, terms, usual->has_privacy), "help",
                     help_json(help_rules_view(pool, terms)), "summary",
                     pool_take(pool, terms_describe(terms)), "start", button_json(&start));
}

static gboolean open_form(GuestCall *call)
{
    Form form = {START_CHALLENGE};
    if (g_str_equal(call->arguments[0], "table"))
        form.mode = START_TABLE;
    else if (g_str_equal(call->arguments[0], "computer"))
        form.mode = START_COMPUTER;
    else if (!guest_read_player(call->arguments[1], &form.opponent, call->error))
        return FALSE;
    form.terms = terms_form(call->pool, form.mode, &form.opponent)->last;
    form.level = CLAMP(opponents_view(call->pool)->chosen->level, LEVEL_MIN, GUEST_LEVEL_MAX);
    OptionList clocks = clock_options(call->pool, &form.terms);
    form.custom_clock = clocks.chosen == clocks.count - 1;
    *(Form *)call->state = form;
    call->place->sheet = "terms";
    return TRUE;
}

static gboolean read_number(GuestCall *call, int least, int most, int *number)
{
    gint64 read;
    if (!g_ascii_string_to_signed(call->arguments[1], 10, least, most, &read, NULL))
        return fail(call->error, _("Choose a number from %d to %d."), least, most);
    *number = (int)read;
    return TRUE;
}

/* Each game comes back with the rules that it was last given. */
static gboolean set_game(GuestCall *call, Form *form)
{
    const Game *game = terms_find_game(call->arguments[1], call->error);
    const TermsForm *usual = terms_form(call->pool, form->mode, &form->opponent);
    for (const GameOffer *one = usual->games; one < usual->games + usual->game_count; one++) {
        if (one->terms.game != game)
            continue;
        form->terms.game = game;
        form->terms.size = one->terms.size;
        form->terms.opening = one->terms.opening;
        form->terms.claim_fouls = one->terms.claim_fouls;
    }
    return game != NULL;
}

static gboolean set_level(GuestCall *call, Form *form)
{
    return read_number(call, LEVEL_MIN, GUEST_LEVEL_MAX, &form->level);
}

static gboolean set_colour(GuestCall *call, Form *form)
{
    int colour;
    if (!read_number(call, CHOICE_BLACK, CHOICE_RANDOM, &colour))
        return FALSE;
    form->terms.colour = colour;
    return TRUE;
}

static gboolean set_clock(GuestCall *call, Form *form)
{
    int option, custom = clock_options(call->pool, &form->terms).count - 1;
    if (!read_number(call, 0, custom, &option))
        return FALSE;
    clock_option_apply(option, CUSTOM_MINUTES, 0, &form->terms);
    form->custom_clock = option == custom;
    return TRUE;
}

static gboolean set_minutes(GuestCall *call, Form *form)
{
    int minutes;
    if (!read_number(call, 1, MAX_CLOCK_MINUTES, &minutes))
        return FALSE;
    form->terms.clock = (Milliseconds)minutes * MINUTE;
    return TRUE;
}

static gboolean set_seconds(GuestCall *call, Form *form)
{
    int seconds;
    if (!read_number(call, 0, MAX_INCREMENT_SECONDS, &seconds))
        return FALSE;
    form->terms.increment = (Milliseconds)seconds * SECOND;
    return TRUE;
}

static gboolean set_field(GuestCall *call)
{
    static const struct {
        const char *name;
        gboolean (*set)(GuestCall *call, Form *form);
    } setters[] = {
        {"game", set_game},   {"level", set_level},     {"colour", set_colour},
        {"clock", set_clock}, {"minutes", set_minutes}, {"seconds", set_seconds},
    };
    Form *form = call->state;
    if (!form->terms.game)
        return guest_refuse(call->error);
    for (gsize i = 0; i < G_N_ELEMENTS(setters); i++)
        if (g_str_equal(setters[i].name, call->arguments[0]))
            return setters[i].set(call, form);
    const char *option = pool_printf(call->pool, "%s=%s", call->arguments[0], call->arguments[1]);
    return terms_set_option(&form->terms, option, call->error);
}

/* A choice that cannot be kept for next time is no reason to refuse the game. */
static void remember(Pool *pool, Request request)
{
    command_run(pool_app(pool), AUDIENCE_GUESTS, &request, NULL, NULL);
}

static gboolean start(GuestCall *call)
{
    const Form *form = call->state;
    Pool *pool = call->pool;
    if (g_strcmp0(call->place->sheet, "terms") != 0)
        return guest_refuse(call->error);
    if (form->mode == START_COMPUTER &&
        !guest_call_command(call,
                            opponents_view(pool)->levels[form->level - LEVEL_MIN].choose.request))
        return FALSE;
    remember(pool, terms_form_remember(pool, form->mode, &form->terms));
    remember(pool, terms_form_remember_rules(pool, &form->terms));
    if (!guest_call_command(call,
                            terms_form_start(pool, form->mode, &form->terms, &form->opponent)))
        return FALSE;
    call->place->sheet = NULL;
    return TRUE;
}

static const GuestAction actions[] = {
    {"terms.open", open_form}, {"terms.set", set_field}, {"terms.start", start}, {NULL}};

const GuestSection guest_terms_section = {"terms", .state_size = sizeof(Form), .json = form_json,
                                          .actions = actions};
