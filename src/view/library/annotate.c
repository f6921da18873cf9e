#include "src/view/library/annotate.h"

#include "engine/formats/gamefile.h"
#include "src/ai/review/words.h"

#include <string.h>

/* A game that was saved with this review has the words already. */
static void add_comment(GameTree *tree, NodeId node, const char *text)
{
    const char *own = game_tree_comment(tree, node);
    if (own && strstr(own, text))
        return;
    g_autofree char *both = own ? g_strconcat(own, "\n\n", text, NULL) : g_strdup(text);
    game_tree_set_comment(tree, node, both);
}

/* SGF allows a move one sign, and its own comes first. */
static void add_sign(GameTree *tree, NodeId node, Verdict verdict)
{
    static const char *const names[] = {NOTE_GOOD, NOTE_BAD, NOTE_INTERESTING, NOTE_DOUBTFUL};
    static const Note signs[] = {[VERDICT_INACCURACY] = {NOTE_DOUBTFUL, ""},
                                 [VERDICT_MISTAKE] = {NOTE_BAD, "1"},
                                 [VERDICT_BLUNDER] = {NOTE_BAD, "2"}};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (notes_find(game_tree_notes(tree, node), names[i]))
            return;
    if (verdict != VERDICT_NONE)
        game_tree_set_note(tree, node, signs[verdict].name, signs[verdict].value);
}

static void add_line(GameTree *tree, NodeId node, const Sequence *line)
{
    for (int i = 0; i < line->length && node != NODE_NONE; i++)
        node = game_tree_add(tree, node, line->actions[i], NULL);
}

/* The words go with the turn's last stone. Returns that node. */
static NodeId annotate_turn(GameTree *tree, NodeId before, const Review *review,
                            const SavedGame *game, guint index)
{
    const Judgement *judgement = &review->judgements[index];
    NodeId node = before;
    for (int i = 0; i < judgement->span; i++)
        node = game_tree_child(tree, node);
    g_autofree char *outlook = outlook_describe(&review->outlooks[index + (guint)judgement->span]);
    g_autofree char *loss = review_describe(review, game, index);
    g_autofree char *text = g_strconcat(loss ? loss : "", loss ? "\n" : "", outlook, NULL);
    add_comment(tree, node, text);
    add_sign(tree, node, judgement->verdict);
    if (judgement_is_fault(judgement))
        add_line(tree, before, &judgement->line);
    return node;
}

char *review_to_sgf(const Review *review, const SavedGame *game)
{
    g_autoptr(GameTree) tree = saved_game_tree(game);
    g_autofree char *counts = review_describe_counts(review, game);
    add_comment(tree, NODE_ROOT, counts);
    NodeId node = NODE_ROOT;
    for (guint i = 0; i < review->length; i++)
        if (review->judgements[i].span > 0)
            node = annotate_turn(tree, node, review, game, i);
    g_autoptr(SavedGame) annotated = saved_game_with_tree(game, tree);
    return writer_write(writer_find("sgf"), annotated, NULL);
}
