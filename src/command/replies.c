#include "src/command/replies.h"

#include "src/app/chat/chat.h"
#include "src/app/games/games.h"
#include "src/app/games/unfinished.h"
#include "src/app/network/network.h"
#include "src/app/network/strangers.h"
#include "src/app/ratings/ratings.h"

#include <glib/gi18n.h>

G_GNUC_PRINTF(2, 3) static void add_line(GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (text->len > 0)
        g_string_append_c(text, '\n');
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}

static void add_rating(GString *text, Rating rating)
{
    g_autofree char *figure = rating_text(rating);
    if (figure)
        g_string_append_printf(text, " (%s %s)", _(rating.game->title), figure);
}

char *reply_who(App *app)
{
    g_autoptr(NetworkReport) report = network_report(app->network);
    const GPtrArray *players = roster_players(app->roster);
    GString *text = g_string_new(report->summary);
    for (guint i = 0; i < players->len; i++) {
        const Player *player = players->pdata[i];
        g_autofree char *status = player_describe(player);
        add_line(text, "%s", player->label);
        add_rating(text, ratings_find(app->ratings, &player->key, NULL));
        g_string_append_printf(text, ": %s · %s", status, player->address);
        if (player->new_key)
            g_string_append_printf(text, " · %s", _("new key"));
    }
    for (guint i = 0; i < report->unreachable->len; i++)
        add_line(text, _("%s: announced, but unreachable. A firewall may be in the way."),
                 (const char *)report->unreachable->pdata[i]);

    g_autoptr(GPtrArray) strangers = network_strangers(app->network);
    for (guint i = 0; i < strangers->len; i++) {
        const Player *player = strangers->pdata[i];
        add_line(text, _("%s: waits to be let in, from %s"), player->label, player->address);
    }

    const GPtrArray *unfinished = games_unfinished(app->games);
    for (guint i = 0; i < unfinished->len; i++) {
        const Unfinished *game = unfinished->pdata[i];
        g_autofree char *terms = terms_describe(&game->terms);
        add_line(text,
                 ngettext("Adjourned: %s with %s, after %d move (/resume %u)",
                          "Adjourned: %s with %s, after %d moves (/resume %u)", game->ply),
                 terms, game->name, game->ply, i + 1);
    }
    const GPtrArray *blocked = roster_blocked(app->roster);
    for (guint i = 0; i < blocked->len; i++)
        add_line(text, _("Blocked: %s"), ((const Player *)blocked->pdata[i])->label);
    if (players->len == 0)
        add_line(text, "%s", report->advice);
    return g_string_free(text, FALSE);
}

char *reply_network(App *app)
{
    g_autoptr(NetworkReport) report = network_report(app->network);
    g_autofree char *fingerprint = key_fingerprint(&roster_self(app->roster)->key);
    GString *text = g_string_new(report->summary);
    add_line(text, "%s", report->discovery);
    add_line(text, ngettext("Port %d, %u link", "Port %d, %u links", report->links), report->port,
             report->links);
    for (char **address = report->addresses; *address; address++)
        add_line(text, _("Your address: %s"), *address);
    add_line(text, _("Your fingerprint: %s"), fingerprint);

    const GPtrArray *typed = network_typed_addresses(app->network);
    for (guint i = 0; i < typed->len; i++)
        add_line(text, _("Typed address: %s"), (const char *)typed->pdata[i]);

    const GPtrArray *log = network_log_lines(app->network);
    for (guint i = 0; i < log->len; i++) {
        const NetworkLogLine *line = log->pdata[i];
        g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(line->date);
        g_autofree char *time = g_date_time_format(date, "%X");
        add_line(text, "%s  %s", time, line->text);
    }
    return g_string_free(text, FALSE);
}

char *reply_history(App *app, const Player *player)
{
    const GPtrArray *lines = chat_open_conversation(app->chat, &player->key)->lines;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++) {
        const ChatLine *line = lines->pdata[i];
        if (line->label)
            add_line(text, "<%s> %s", line->label, line->text);
        if (line->remark)
            add_line(text, "  (%s)", line->remark);
    }
    if (text->len == 0)
        add_line(text, _("You have no private messages with %s."), player->label);
    return g_string_free(text, FALSE);
}

char *reply_fingerprints(App *app, const Player *player)
{
    g_autofree char *theirs = key_fingerprint(&player->key);
    g_autofree char *ours = key_fingerprint(&roster_self(app->roster)->key);
    GString *text = g_string_new(NULL);
    add_line(text, _("The fingerprint of %s: %s"), player->label, theirs);
    add_line(text, _("Your fingerprint: %s"), ours);
    if (player->verified)
        add_line(text, _("You have verified %s."), player->label);
    else
        add_line(text, _("Compare them with their screen. If they match: /verify \"%s\" yes"),
                 player->label);
    return g_string_free(text, FALSE);
}

char *reply_rules(const Game *game)
{
    GString *text = g_string_new(_(game->help));
    g_string_replace(text, "\n\n", "\n", 0);
    for (const Opening *const *opening = game->openings; game->openings[1] && *opening; opening++)
        g_string_append_printf(text, "\nopening=%s — %s", (*opening)->name, _((*opening)->summary));
    return g_string_free(text, FALSE);
}
