#include "src/view/tournament/form.h"

#include "src/app/app.h"
#include "src/app/tournaments/tournaments.h"
#include "src/app/tournaments/words.h"

#include <glib/gi18n.h>

#define MEMORY "charter"

enum { USUAL_CLOCK_MS = 5 * 60 * 1000, USUAL_INCREMENT_MS = 3000 };

static FormatChoice choice_of(Format format)
{
    static const char *const summaries[] = {
        N_("Everyone plays everyone"),
        N_("A few rounds, each against someone with a similar score"),
        N_("Play again as soon as you finish, until time is up"),
    };
    gboolean arena = format == FORMAT_ARENA;
    return (FormatChoice){format_title(format),
                          _(summaries[format]),
                          arena ? _("Minutes") : _("Rounds"),
                          format == FORMAT_SWISS,
                          arena,
                          !arena};
}

static TournamentOptions recall(App *app, const char *title)
{
    g_autofree char *text = settings_recall(app->settings, MEMORY);
    TournamentOptions options;
    if (text && tournament_options_parse(&options, title, text, NULL))
        return options;
    options = (TournamentOptions){.terms = terms_default(game_at(0)), .format = FORMAT_SWISS};
    options.terms.clock = USUAL_CLOCK_MS;
    options.terms.increment = USUAL_INCREMENT_MS;
    return options;
}

TournamentFormView tournament_form_view(Pool *pool)
{
    App *app = pool_app(pool);
    const char *title = C_("page", "Tournament");
    TournamentOptions last = recall(app, title);
    FormatChoice *formats = pool_zeros(pool, FormatChoice, FORMAT_COUNT);
    for (Format format = 0; format < FORMAT_COUNT; format++)
        formats[format] = choice_of(format);
    TournamentChoices first = {title,
                               last.terms,
                               last.format,
                               last.rounds,
                               last.minutes ? last.minutes : USUAL_ARENA_MINUTES,
                               last.manual};
    return (TournamentFormView){
        formats,    FORMAT_COUNT,      first,
        MAX_ROUNDS, MAX_ARENA_MINUTES, !tournaments_entered(app->tournaments)};
}

json_t *tournament_form_json(const TournamentFormView *view)
{
    json_t *formats = json_array();
    for (Format format = 0; format < view->format_count; format++) {
        const FormatChoice *choice = &view->formats[format];
        json_array_append_new(
            formats, json_pack("{ss ss ss ss sb sb sb}", "name", format_word(format), "title",
                               choice->title, "summary", choice->summary, "length_label",
                               choice->length_label, "has_rounds", choice->has_rounds,
                               "has_minutes", choice->has_minutes, "has_pace", choice->has_pace));
    }
    const TournamentChoices *first = &view->first;
    g_autofree char *terms = terms_text(&first->terms);
    return json_pack("{so ss ss ss si si sb si si sb}", "formats", formats, "title", first->title,
                     "terms", terms, "format", format_word(first->format), "rounds", first->rounds,
                     "minutes", first->minutes, "manual", first->manual, "most_rounds",
                     view->most_rounds, "most_minutes", view->most_minutes, "may_play",
                     view->may_play);
}

/* Without the choices that do not apply to the format. */
static const char *options_text(Pool *pool, const TournamentChoices *choices)
{
    FormatChoice format = choice_of(choices->format);
    TournamentOptions options = {
        .terms = choices->terms,
        .format = choices->format,
        .rounds = format.has_rounds ? choices->rounds : 0,
        .minutes = format.has_minutes ? choices->minutes : 0,
        .manual = format.has_pace && choices->manual,
    };
    return pool_take(pool, tournament_options_text(&options));
}

Request tournament_form_create(Pool *pool, const TournamentChoices *choices)
{
    return (Request){"tournament create",
                     {pool_text(pool, choices->title), options_text(pool, choices)}};
}

Request tournament_form_remember(Pool *pool, const TournamentChoices *choices)
{
    return (Request){"remember", {MEMORY, options_text(pool, choices)}};
}

Hash tournament_form_result(App *app)
{
    const Tournament *organised = tournaments_organised(app->tournaments);
    return organised ? organised->id : (Hash){0};
}
