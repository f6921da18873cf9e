#include "src/view/library/game-text.h"

#include "engine/rules/opening.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

void game_text_moves(GString *text, const SavedGame *game)
{
    Position board = position_empty(game->game, game->size);
    for (guint i = 0; i < game->length; i++) {
        Token token = action_token(&board, saved_game_action(game, i));
        if (i > 0)
            g_string_append_c(text, ' ');
        /* A byte at a time is inlined, and much the quicker for texts so short. */
        for (const char *byte = token.text; *byte; byte++)
            g_string_append_c(text, *byte);
    }
}

static void append_field(GString *text, const char *before, const char *value, const char *unknown)
{
    if (!*value && !unknown)
        return;
    g_autofree char *clean = text_clean(value);
    g_string_append(g_string_append(text, before), *clean || !unknown ? clean : unknown);
}

static void append_result(GString *text, const SavedGame *game)
{
    static const char *const results[] = {N_("Black won"), N_("White won"), N_("Drawn"),
                                          N_("No result")};
    static const char *const causes[] = {
        [WON_BY_RESIGNATION] = N_("By resignation"), [WON_ON_TIME] = N_("On time")};
    Position end = saved_game_position(game, game->length);
    int score[2];
    g_string_append(g_string_append(text, "  "), _(results[game->facts.winner]));
    if (end.winner != WINNER_NONE && position_score(&end, end.winner, score))
        g_string_append_printf(text, " %d–%d", score[COLOUR_BLACK], score[COLOUR_WHITE]);
    else if (end.winner != WINNER_NONE)
        g_string_append_printf(text, " · %s", _(position_finish_text(&end)));
    else if (game->facts.won_by != WON_UNSTATED)
        g_string_append_printf(text, " · %s", _(causes[game->facts.won_by]));
}

void game_text_headline(GString *text, const SavedGame *game)
{
    const GameFacts *facts = &game->facts;
    g_string_append_printf(text, "%s %d×%d", _(game->game->title), game->size, game->size);
    if (game->setup || game->opening != &opening_free)
        g_string_append_printf(text, " · %s",
                               game->setup ? _("Set-up position") : _(game->opening->title));
    if (*facts->names[COLOUR_BLACK] || *facts->names[COLOUR_WHITE]) {
        append_field(text, "  ", facts->names[COLOUR_BLACK], "?");
        append_field(text, " – ", facts->names[COLOUR_WHITE], "?");
    }
    append_result(text, game);
    append_field(text, "  ", facts->event, NULL);
    append_field(text, "  ", facts->date, NULL);
}

static void append_tags(GString *text, Notes tags)
{
    static const char *const labels[][2] = {
        {TAG_TITLE, N_("Title")},
        {TAG_ROUND, N_("Round")},
        {TAG_SITE, N_("Place")},
        {TAG_BLACK_RATING, N_("Black’s rating")},
        {TAG_WHITE_RATING, N_("White’s rating")},
        {TAG_TIME_CONTROL, N_("Seconds each")},
        {TAG_RULES, N_("Rules")},
        {TAG_SCORE, N_("Stated score")},
    };
    const char *before = "\n    ";
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        const char *value = notes_find(tags, labels[i][0]);
        if (!value)
            continue;
        g_string_append(g_string_append(text, before), _(labels[i][1]));
        append_field(text, ": ", value, NULL);
        before = " · ";
    }
}

void game_text_notes(GString *text, const SavedGame *game)
{
    const GameTree *tree = game->tree;
    append_tags(text, game->facts.tags);
    guint variations = tree ? game_tree_variations(tree) : 0, comments = 0;
    for (NodeId node = NODE_ROOT; tree && node != NODE_NONE; node = game_tree_next(tree, node))
        comments += game_tree_comment(tree, node) != NULL;
    if (variations > 0)
        g_string_append_printf(g_string_append(text, "\n    "),
                               ngettext("%u variation", "%u variations", variations), variations);
    if (comments > 0)
        g_string_append_printf(g_string_append(text, variations > 0 ? " · " : "\n    "),
                               ngettext("%u comment", "%u comments", comments), comments);
}

void game_text_listed(GString *text, const LibraryGame *game)
{
    /* Among 100,000 games, two are likely to share eight digits. */
    g_string_append_printf(text, "%.12s  ", hash_hex(&game->id).text);
    game_text_headline(text, game->saved);
}
