#include "src/review/words.h"

#include "engine/formats/gamefile.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

const char *verdict_title(Verdict verdict)
{
    static const char *const titles[] = {NULL, N_("Inaccuracy"), N_("Mistake"), N_("Blunder")};
    return verdict == VERDICT_NONE ? "" : _(titles[verdict]);
}

const char *verdict_sign(Verdict verdict)
{
    static const char *const signs[] = {"", "?!", "?", "??"};
    return signs[verdict];
}

static int percent(const Outlook *outlook, Colour player)
{
    return (int)(outlook_chance(outlook, player) * 100 + 0.5);
}

char *outlook_describe(const Outlook *outlook)
{
    gboolean black = outlook->chance >= 0.5;
    if (outlook->proven == WINNER_DRAW)
        return g_strdup(_("A draw with best play"));
    if (outlook->exact)
        return g_strdup_printf(black ? _("Black wins by %d with best play")
                                     : _("White wins by %d with best play"),
                               ABS(outlook->margin));
    if (outlook->proven != WINNER_NONE)
        return g_strdup(black ? _("Black wins by force") : _("White wins by force"));
    /* A guess is never certain. */
    return g_strdup_printf(black ? _("Black %d%%") : _("White %d%%"),
                           MIN(percent(outlook, black ? COLOUR_BLACK : COLOUR_WHITE), 99));
}

char *review_describe(const Review *review, const SavedGame *game, guint index)
{
    const Judgement *judgement = &review->judgements[index];
    if (!judgement_is_fault(judgement))
        return NULL;
    Position start = saved_game_position(game, 0);
    Token better = action_token(&start, judgement->line[0]);
    if (judgement->verdict == VERDICT_NONE)
        return g_strdup_printf(_("Missed a forced win with %s."), better.text);
    return g_strdup_printf(
        judgement->missed_win
            /* Translators: "Blunder", the chance of winning before and after the move, a move */
            ? _("%s: from %d%% to %d%%. Missed a forced win with %s.")
            /* Translators: "Blunder", the chance of winning before and after the move, a move */
            : _("%s: from %d%% to %d%%. Better was %s."),
        verdict_title(judgement->verdict), percent(&review->outlooks[index], judgement->player),
        percent(&review->outlooks[index + 1], judgement->player), better.text);
}

static const char *colour_title(Colour colour)
{
    return colour == COLOUR_BLACK ? _("Black") : _("White");
}

static void append_counts(GString *text, const Review *review, const SavedGame *game)
{
    for (Colour player = COLOUR_BLACK; player <= COLOUR_WHITE; player++) {
        g_autofree char *name = text_clean(game->facts.names[player]);
        g_string_append_printf(text, "%s%s%s%s · ", player ? "\n" : "", colour_title(player),
                               *name ? " · " : "", name);
        guint count = review_count(review, player, VERDICT_INACCURACY);
        g_string_append_printf(text, ngettext("%u inaccuracy", "%u inaccuracies", count), count);
        count = review_count(review, player, VERDICT_MISTAKE);
        g_string_append_printf(g_string_append(text, " · "),
                               ngettext("%u mistake", "%u mistakes", count), count);
        count = review_count(review, player, VERDICT_BLUNDER);
        g_string_append_printf(g_string_append(text, " · "),
                               ngettext("%u blunder", "%u blunders", count), count);
        count = review_count_missed_wins(review, player);
        g_string_append_printf(g_string_append(text, " · "),
                               ngettext("%u missed win", "%u missed wins", count), count);
    }
}

static void append_move(GString *text, const Review *review, const SavedGame *game, guint index)
{
    Position start = saved_game_position(game, 0);
    const Judgement *judgement = &review->judgements[index];
    g_autofree char *outlook = outlook_describe(&review->outlooks[index + 1]);
    g_autofree char *fault = review_describe(review, game, index);
    g_string_append_printf(text, "\n%3u. %s %-3s %-2s  %s", index + 1,
                           colour_title(judgement->player),
                           action_token(&start, saved_game_action(game, index)).text,
                           verdict_sign(judgement->verdict), outlook);
    if (!fault)
        return;
    g_string_append_printf(text, "\n       %s\n       %s", fault, _("Line:"));
    for (int i = 0; i < judgement->line_length; i++)
        g_string_append_printf(text, " %s", action_token(&start, judgement->line[i]).text);
}

char *review_report(const Review *review, const SavedGame *game, gboolean every_move)
{
    GString *text = g_string_new(NULL);
    append_counts(text, review, game);
    for (guint i = 0; i < review->length; i++)
        if (every_move || judgement_is_fault(&review->judgements[i]))
            append_move(text, review, game, i);
    return g_string_free(text, FALSE);
}

static MoveNote note_on(const Review *review, const SavedGame *game, guint index)
{
    const Judgement *judgement = &review->judgements[index];
    g_autofree char *outlook = outlook_describe(&review->outlooks[index + 1]);
    g_autofree char *fault = review_describe(review, game, index);
    if (!fault)
        return (MoveNote){g_steal_pointer(&outlook)};
    return (MoveNote){g_strconcat(fault, "\n", outlook, NULL), (int)judgement->verdict,
                      judgement->line, judgement->line_length};
}

char *review_to_sgf(const Review *review, const SavedGame *game)
{
    g_autofree MoveNote *notes = g_new0(MoveNote, review->length + 1);
    GString *counts = g_string_new(NULL);
    append_counts(counts, review, game);
    notes[0].comment = g_string_free(counts, FALSE);
    for (guint i = 0; i < review->length; i++)
        notes[i + 1] = note_on(review, game, i);

    char *text = gamefile_noted_sgf(game, notes);
    for (guint i = 0; i <= review->length; i++)
        g_free(notes[i].comment);
    return text;
}
