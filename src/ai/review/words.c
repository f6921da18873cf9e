#include "src/ai/review/words.h"

#include "engine/rules/numbering.h"
#include "src/common/text.h"

#include <glib/gi18n.h>
#include <math.h>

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

/* A guess is never certain. */
int outlook_percent(const Outlook *outlook)
{
    int percent = (int)lround(outlook->chance * 100);
    return outlook->proven == WINNER_NONE ? CLAMP(percent, 1, 99) : percent;
}

/* Only an estimate has a decimal. */
static char *format_discs(double discs, gboolean exact)
{
    return g_strdup_printf("%.*f", exact ? 0 : 1, fabs(discs));
}

char *outlook_lead(const Outlook *outlook)
{
    g_autofree char *discs = format_discs(outlook->lead, outlook->exact);
    return g_strconcat(outlook->lead > 0 ? "+" : outlook->lead < 0 ? "−" : "", discs, NULL);
}

char *outlook_describe(const Outlook *outlook)
{
    gboolean black = outlook->proven == WINNER_BLACK;
    g_autofree char *lead = outlook_lead(outlook);
    if (outlook->proven == WINNER_DRAW)
        return g_strdup(_("A draw with best play"));
    if (outlook->exact)
        /* Translators: %s is Black's lead in discs, such as +6 or −6. */
        return g_strdup_printf(
            black ? _("Black %s, won with best play") : _("Black %s, lost with best play"), lead);
    if (outlook->proven != WINNER_NONE)
        return g_strdup(black ? _("Black wins by force") : _("White wins by force"));
    if (outlook->counted)
        /* Translators: Black's lead in discs, such as −2.4, and chance of winning. */
        return g_strdup_printf(_("Black %s, %d%%"), lead, outlook_percent(outlook));
    return g_strdup_printf(_("Black %d%%"), outlook_percent(outlook));
}

char *actions_describe(const Position *position, const Action *actions, int count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s", i ? " " : "", action_token(position, actions[i]).text);
    return g_string_free(text, FALSE);
}

static void append_discs(GString *text, const Judgement *judgement)
{
    double lost = judgement_discs_lost(judgement);
    g_autofree char *discs = format_discs(lost, judgement->best.exact && judgement->played.exact);
    g_autofree char *best = outlook_lead(&judgement->best);
    g_autofree char *played = outlook_lead(&judgement->played);
    /* Translators: a number such as 6 or 2.4, and Black's lead before and after the move. */
    g_string_append_printf(text, _("Discs lost: %s (%s to %s)."), discs, best, played);
}

char *judgement_describe_loss(const Judgement *judgement)
{
    GString *text = g_string_new(NULL);
    if (judgement->verdict != VERDICT_NONE)
        g_string_printf(
            text,
            judgement->player == COLOUR_BLACK
                /* Translators: "Blunder", and Black's chance before and after it */
                ? _("%s: from %d%% to %d%%.")
                /* Translators: "Blunder", by White, and Black's chance before and after */
                : _("%s: Black goes from %d%% to %d%%."),
            verdict_title(judgement->verdict), outlook_percent(&judgement->best),
            outlook_percent(&judgement->played));
    if (judgement_discs_lost(judgement) >= (judgement_is_fault(judgement) ? 0.1 : 1))
        append_discs(g_string_append(text, text->len ? " " : ""), judgement);
    return g_string_free(text, FALSE);
}

char *review_describe(const Review *review, const SavedGame *game, guint index)
{
    const Judgement *judgement = &review->judgements[index];
    g_autofree char *loss = judgement_describe_loss(judgement);
    if (!*loss && !judgement->missed_win)
        return NULL;
    Position before = saved_game_position(game, index);
    Turn choice = turn_of_line(&before, judgement->line.actions, judgement->line.length);
    g_autofree char *moves = actions_describe(&before, choice.actions, choice.length);
    g_autofree char *better = g_strdup_printf(
        judgement->missed_win ? _("Missed a forced win with %s.") : _("Better was %s."), moves);
    return g_strconcat(loss, *loss ? " " : "", better, NULL);
}

static const char *colour_title(Colour colour)
{
    return colour == COLOUR_BLACK ? _("Black") : _("White");
}

char *review_describe_counts(const Review *review, const SavedGame *game)
{
    GString *text = g_string_new(NULL);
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
    return g_string_free(text, FALSE);
}

static void append_turn(GString *text, const Review *review, const SavedGame *game, guint index,
                        int number)
{
    Position before = saved_game_position(game, index);
    const Judgement *judgement = &review->judgements[index];
    Turn turn = turn_of_game(game, index);
    g_autofree char *label = number ? g_strdup_printf("%d.", number) : g_strdup("");
    g_autofree char *moves = actions_describe(&before, turn.actions, turn.length);
    g_autofree char *outlook = outlook_describe(&review->outlooks[index + (guint)turn.length]);
    g_autofree char *loss = review_describe(review, game, index);
    Colour colour = action_colour(&before, turn.actions[0]);
    g_string_append_printf(text, "\n%4s %s %-*s %-2s  %s", label, colour_title(colour),
                           game->game->moves_again ? 7 : 3, moves, verdict_sign(judgement->verdict),
                           outlook);
    if (loss)
        g_string_append_printf(text, "\n       %s", loss);
    if (judgement_is_fault(judgement)) {
        g_autofree char *line =
            actions_describe(&before, judgement->line.actions, judgement->line.length);
        g_string_append_printf(text, "\n       %s %s", _("Line:"), line);
    }
}

char *review_report(const Review *review, const SavedGame *game, gboolean every_move)
{
    g_autofree char *counts = review_describe_counts(review, game);
    GString *text = g_string_new(counts);
    Position position = saved_game_position(game, 0);
    int last = 0;
    for (guint i = 0; i < review->length; i++) {
        const Judgement *judgement = &review->judgements[i];
        int number = move_number(&last, &position, saved_game_action(game, i));
        if (every_move ? judgement->span > 0 : judgement_is_fault(judgement))
            append_turn(text, review, game, i, number);
        position_apply_or_foul(&position, saved_game_action(game, i));
    }
    return g_string_free(text, FALSE);
}
