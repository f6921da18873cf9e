#include "engine/search/search.h"
#include "src/app/network/network.h"
#include "src/app/roster/roster.h"
#include "src/app/switching/switching.h"
#include "src/command/slash.h"
#include "src/common/error.h"
#include "src/view/events-json.h"
#include "src/view/invite/questions.h"
#include "src/view/reports.h"
#include "ui/cli/join/events-text.h"
#include "ui/cli/join/who.h"
#include "ui/cli/subcommand.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

typedef struct {
    AppOptions *options;
    App *app; /* the present player's; NULL if the next one's could not be made */
    Console *console;
    gboolean json;
    gboolean leaving; /* the lobby has ended, for good or for another player */
    gboolean asked;   /* whether to leave guests, in answer to the last line */
    gboolean done;
    GError **error;
} Client;

static void finish(gpointer data)
{
    Client *client = data;
    client->done = TRUE;
    console_stop(client->console);
}

static gboolean on_signal(gpointer client)
{
    finish(client);
    return G_SOURCE_CONTINUE;
}

static void print_event_json(App *app, const Event *event)
{
    g_autoptr(json_t) json = event_json(app, event);
    print_json_line(json);
}

static void on_event(App *app, const Event *event, Client *client)
{
    if (event->kind == EVENT_QUIT)
        client->leaving = TRUE;
    else if (client->json)
        print_event_json(app, event);
    else
        events_print_text(app, event, client->console);
    if (ferror(stdout)) /* nobody is reading any more */
        finish(client);
}

static void greet(Client *client)
{
    App *app = client->app;
    g_autofree char *text = NULL;
    if (switching_is_visitor(app->switching))
        on_event(app, &(Event){EVENT_NOTICE, _("You are a visitor. Nothing is being saved.")},
                 client);
    if (roster_wants_name(app->roster))
        text =
            g_strdup_printf(_("What is your name? Others see “%s” until you type /name and yours."),
                            roster_self(app->roster)->name);
    else if (!client->json && !app_options_name_player(client->options))
        text = g_strdup_printf(_("Not %s? Type /player."), roster_self(app->roster)->name);
    if (text)
        on_event(app, &(Event){EVENT_NOTICE, text}, client);
}

static gboolean join(Client *client)
{
    reports_attach(client->app);
    g_signal_connect(client->app, "event", G_CALLBACK(on_event), client);
    if (!app_join(client->app, client->error))
        return FALSE;
    greet(client);
    return TRUE;
}

/* It is done before the next line is read, which is then the next player's. */
static gboolean change_player(Client *client)
{
    Handover *handover = switching_take_handover(client->app->switching);
    if (!handover)
        return FALSE;
    client->leaving = FALSE;
    app_leave(client->app);
    g_clear_object(&client->app);
    console_forget(client->console);

    g_autoptr(GError) problem = NULL;
    handover_finish(handover, client->options, &problem);
    client->app = app_new(client->options, client->error);
    if (!client->app || !join(client)) {
        g_clear_object(&client->app);
        return FALSE;
    }
    if (problem)
        on_event(client->app, &(Event){EVENT_ERROR, problem->message}, client);
    return TRUE;
}

/* Only a person is asked. A script is told. */
static gboolean stays_for_guests(Client *client, gboolean asked)
{
    g_autoptr(Pool) pool = pool_new(client->app, AUDIENCE_OWNER);
    Card question = leave_guests_question(pool);
    if (!question.title || asked)
        return FALSE;
    client->asked = console_has_person(client->console);
    const char *text = client->asked ? pool_printf(pool, "%s\n%s\n%s", question.title,
                                                   question.detail, _("Type /quit again to leave."))
                                     : question.detail;
    on_event(client->app, &(Event){EVENT_WARNING, text}, client);
    return client->asked;
}

static void on_line(const char *line, gpointer data)
{
    Client *client = data;
    g_autoptr(GError) error = NULL;
    if (g_str_has_prefix(line, "/tournament"))
        network_await_key(client->app->network);
    if (!slash_input(client->app, SCOPE_LOBBY, NULL, line, &error))
        on_event(client->app, &(Event){EVENT_ERROR, error->message}, client);
    gboolean asked = client->asked;
    client->asked = FALSE;
    if (client->leaving && stays_for_guests(client, asked))
        client->leaving = FALSE;
    if (client->leaving && !change_player(client))
        finish(client);
}

static gboolean on_may_end(gpointer data)
{
    Client *client = data;
    return !stays_for_guests(client, client->asked);
}

/* A bot is often started with no input at all. */
static void on_input_ended(gpointer data)
{
    Client *client = data;
    if (!client->options->bot)
        finish(client);
}

static char *on_word(gsize index, gpointer data)
{
    const Client *client = data;
    const GPtrArray *players = roster_players(client->app->roster);
    if (index < players->len) {
        const char *label = ((const Player *)players->pdata[index])->label;
        return g_strdup_printf(strchr(label, ' ') ? "\"%s\"" : "%s", label);
    }
    index -= players->len;
    for (gsize i = 0; game_at(i); i++)
        if (index-- == 0)
            return g_strdup(game_at(i)->name);
    return command_word_at(index) ? g_strconcat("/", command_word_at(index), NULL) : NULL;
}

static void run_until_done(Client *client)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    guint watches[G_N_ELEMENTS(signals)];
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        watches[i] = g_unix_signal_add(signals[i], on_signal, client);
    while (!client->done)
        g_main_context_iteration(NULL, TRUE);
    if (client->app)
        app_leave(client->app);
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_source_remove(watches[i]);
}

gboolean run_join(Invocation *invocation, GError **error)
{
    static const ConsoleHandlers handlers = {on_line, on_may_end, on_input_ended, on_word};
    g_auto(AppOptions) options = {0};
    Client client = {&options, .error = error};
    int level = G_MININT;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &client.json, N_("Print JSON"), NULL},
        {"bot", 0, 0, G_OPTION_ARG_INT, &level,
         N_("Let the computer accept challenges and play, at a level from 1 to 8"), N_("LEVEL")},
        {NULL},
    };
    app_options_add(&options, invocation->context);
    if (!subcommand_parse(invocation, entries, 0, error))
        return FALSE;

    if (level != G_MININT && (level < LEVEL_MIN || level > LEVEL_MAX))
        return fail_as(error, PARLOUR_ERROR_USAGE, _("A level is from %d to %d."), LEVEL_MIN,
                       LEVEL_MAX);
    options.bot = MAX(level, 0);

    if (!app_options_check(&options, error))
        return FALSE;
    if (!client.json && !who_ask(&options))
        return TRUE;

    client.app = app_new(&options, error);
    if (!client.app)
        return FALSE;
    g_autoptr(Console) console = console_new(!client.json, &handlers, &client);
    client.console = console;
    gboolean joined = join(&client);
    if (joined)
        run_until_done(&client);
    g_autoptr(App) last = client.app;
    return joined && last && app_check_saved(last, error);
}
