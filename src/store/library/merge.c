#include "src/store/library/merge.h"

#include "engine/formats/dates.h"
#include "engine/rules/opening.h"

#include <string.h>

#define PARAGRAPH_BREAK "\n\n"

/* Untranslated: SGF's properties whose values are prose, and those that are sets of marks. */
static const char *const prose_names[] = {NOTE_COMMENT, "GC", NULL};
static const char *const set_names[] = {NOTE_LABEL, "AR", "CR", "LN", "MA", "SL", "SQ", "TR", NULL};

static gboolean same_notes(Notes one, Notes other)
{
    gsize size = notes_size(one);
    return size == notes_size(other) && (!one || !other || memcmp(one, other, size) == 0);
}

/* Prose is compared a paragraph at a time, so that merging again adds nothing. */
static char **parts_of(const Note *note)
{
    if (*note->value && g_strv_contains(prose_names, note->name))
        return g_strsplit(note->value, PARAGRAPH_BREAK, -1);
    return g_strdupv((char *[]){(char *)note->value, NULL});
}

static char *key_of(const Note *note, const char *part)
{
    return g_strconcat(note->name, " ", part, NULL);
}

static void learn_all(GHashTable *known, Notes notes)
{
    for (Note note; notes_next(&notes, &note);) {
        g_auto(GStrv) parts = parts_of(&note);
        for (char **part = parts; *part; part++)
            g_hash_table_add(known, key_of(&note, *part));
    }
}

static void free_string(gpointer string)
{
    g_string_free(string, TRUE);
}

/* Of the notes that only they have: prose by its name, and the rest as a list. */
typedef struct {
    GHashTable *prose;
    GString *others;
} News;

static void add_prose(News *news, const char *name, const char *paragraph)
{
    GString *text = g_hash_table_lookup(news->prose, name);
    if (text)
        g_string_append(g_string_append(text, PARAGRAPH_BREAK), paragraph);
    else
        g_hash_table_insert(news->prose, (gpointer)name, g_string_new(paragraph));
}

static void find_news(News *news, Notes ours, Notes theirs, Notes base, Merge *merge)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    learn_all(known, ours);
    learn_all(known, base);
    for (Note note; notes_next(&ours, &note);)
        g_hash_table_add(taken, (gpointer)note.name);

    for (Note note; notes_next(&theirs, &note);) {
        g_auto(GStrv) parts = parts_of(&note);
        for (char **part = parts; *part; part++) {
            g_autofree char *key = key_of(&note, *part);
            if (g_hash_table_contains(known, key))
                continue;
            if (g_strv_contains(prose_names, note.name))
                add_prose(news, note.name, *part);
            else if (g_strv_contains(set_names, note.name) ||
                     !g_hash_table_contains(taken, note.name))
                notes_add(news->others, note.name, *part);
            else
                merge->differed = TRUE;
        }
    }
}

/* NULL if theirs add nothing. */
static GString *merge_notes(Notes ours, Notes theirs, Notes base, Merge *merge)
{
    if (notes_size(theirs) == 0 || same_notes(theirs, ours) || same_notes(theirs, base))
        return NULL;
    if (notes_size(ours) == 0 && notes_size(base) == 0)
        return g_string_new_len(theirs, (gssize)notes_size(theirs));

    g_autoptr(GHashTable) prose = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_string);
    g_autoptr(GString) others = g_string_new(NULL);
    find_news(&(News){prose, others}, ours, theirs, base, merge);
    if (g_hash_table_size(prose) == 0 && others->len == 0)
        return NULL;

    GString *merged = g_string_new(NULL);
    for (Note note; notes_next(&ours, &note);) {
        const GString *more = g_hash_table_lookup(prose, note.name);
        g_autofree char *value =
            g_strjoin(PARAGRAPH_BREAK, note.value, more ? more->str : NULL, NULL);
        notes_add(merged, note.name, value);
        g_hash_table_remove(prose, note.name);
    }
    for (const char *const *name = prose_names; *name; name++) {
        const GString *text = g_hash_table_lookup(prose, *name);
        if (text)
            notes_add(merged, *name, text->str);
    }
    return g_string_append_len(merged, others->str, (gssize)others->len);
}

/* One node of theirs, and the same in the other trees, where they have it. */
typedef struct {
    NodeId theirs, ours, base;
} Step;

typedef struct {
    GameTree *ours;
    const GameTree *theirs, *base;
    gboolean same_rules; /* so that what is legal for them is for us */
    GArray *path;        /* of Step, from the root */
    Merge *merge;
} Graft;

static NodeId add_child(Graft *graft, NodeId parent, NodeId theirs)
{
    Action action = game_tree_action(graft->theirs, theirs);
    return graft->same_rules ? game_tree_attach(graft->ours, parent, action,
                                                game_tree_mover(graft->theirs, theirs))
                             : game_tree_add(graft->ours, parent, action, NULL);
}

/* Gives our tree all of the path. */
static gboolean grow(Graft *graft)
{
    Step *steps = (Step *)(gpointer)graft->path->data;
    guint first = graft->path->len;
    while (steps[first - 1].ours == NODE_NONE)
        first--;
    for (guint i = first; i < graft->path->len; i++) {
        steps[i].ours = add_child(graft, steps[i - 1].ours, steps[i].theirs);
        if (steps[i].ours == NODE_NONE)
            return FALSE;
        graft->merge->gained = TRUE;
    }
    return TRUE;
}

static Step *last_step(const Graft *graft)
{
    return &g_array_index(graft->path, Step, graft->path->len - 1);
}

static Notes notes_at(const GameTree *tree, NodeId node)
{
    return node == NODE_NONE ? NULL : game_tree_notes(tree, node);
}

static gboolean take_node(Graft *graft)
{
    Step *step = last_step(graft);
    g_autoptr(GString) notes =
        merge_notes(notes_at(graft->ours, step->ours), notes_at(graft->theirs, step->theirs),
                    notes_at(graft->base, step->base), graft->merge);
    if (!notes)
        return step->base != NODE_NONE || grow(graft);
    if (!grow(graft) || !game_tree_set_notes(graft->ours, step->ours, notes->str))
        return FALSE;
    graft->merge->gained = TRUE;
    return TRUE;
}

static NodeId child_by(const GameTree *tree, NodeId parent, Action action)
{
    return parent == NODE_NONE ? NODE_NONE : game_tree_find(tree, parent, action);
}

static void walk(Graft *graft)
{
    Step step = {NODE_ROOT, NODE_ROOT, graft->base ? NODE_ROOT : NODE_NONE};
    for (;;) {
        g_array_append_val(graft->path, step);
        gboolean taken = take_node(graft);
        graft->merge->differed |= !taken;
        NodeId next = taken ? game_tree_child(graft->theirs, step.theirs) : NODE_NONE;
        while (next == NODE_NONE && graft->path->len > 1) {
            next = game_tree_sibling(graft->theirs, last_step(graft)->theirs);
            g_array_set_size(graft->path, graft->path->len - 1);
        }
        if (next == NODE_NONE)
            return;
        Action action = game_tree_action(graft->theirs, next);
        step = (Step){next, child_by(graft->ours, last_step(graft)->ours, action),
                      child_by(graft->base, last_step(graft)->base, action)};
    }
}

gboolean merge_same_moves(const SavedGame *one, const SavedGame *other)
{
    return one->length == other->length &&
           memcmp(one->packed, other->packed, one->length * sizeof *one->packed) == 0;
}

static const GameTree *tree_to_read(const SavedGame *game)
{
    return game->tree ? game_tree_ref(game->tree) : saved_game_tree(game);
}

static SavedGame *merge_trees(const SavedGame *ours, const SavedGame *theirs, Merge *merge)
{
    if (!theirs->tree && merge_same_moves(ours, theirs))
        return saved_game_copy(ours);
    g_autoptr(GameTree) tree = saved_game_tree(ours);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Step));
    Graft graft = {tree,
                   tree_to_read(theirs),
                   merge->base ? tree_to_read(merge->base) : NULL,
                   ours->opening == theirs->opening && ours->claim_fouls == theirs->claim_fouls,
                   path,
                   merge};
    walk(&graft);
    game_tree_unref(graft.theirs);
    g_clear_pointer(&graft.base, game_tree_unref);
    return saved_game_with_tree(ours, tree);
}

static void fill_text(const char **ours, const char *theirs, Merge *merge)
{
    if (**ours || !*theirs)
        return;
    *ours = theirs;
    merge->gained = TRUE;
}

static int precision(GameDate date)
{
    return (date.year != 0) + (date.month != 0) + (date.day != 0);
}

static void fill_date(const char **ours, const char *theirs, Merge *merge)
{
    if (!*theirs || g_str_equal(*ours, theirs))
        return;
    GameDate our_date = date_read(*ours), their_date = date_read(theirs);
    int finer = precision(their_date) - precision(our_date);
    gboolean ours_says_more = **ours && !our_date.whole;
    if (finer > 0 || (finer == 0 && !ours_says_more && !their_date.whole)) {
        *ours = theirs;
        merge->gained = TRUE;
        merge->differed |= ours_says_more;
    } else {
        merge->differed |= !their_date.whole;
    }
}

static void fill_result(GameFacts *ours, const GameFacts *theirs, Merge *merge)
{
    GameFacts before = *ours;
    if (ours->winner == WINNER_NONE)
        ours->winner = theirs->winner;
    if (ours->winner == theirs->winner && ours->won_by == WON_UNSTATED)
        ours->won_by = theirs->won_by;
    merge->gained |= ours->winner != before.winner || ours->won_by != before.won_by;
    merge->differed |= theirs->won_by != WON_UNSTATED && theirs->won_by != ours->won_by;
}

static SavedGame *merge_facts(const SavedGame *ours, const SavedGame *theirs, Merge *merge)
{
    GameFacts facts = ours->facts;
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        fill_text(&facts.names[colour], theirs->facts.names[colour], merge);
    fill_text(&facts.event, theirs->facts.event, merge);
    fill_date(&facts.date, theirs->facts.date, merge);
    if (!merge->settled && merge_same_moves(ours, theirs))
        fill_result(&facts, &theirs->facts, merge);
    g_autoptr(GString) tags = merge_notes(facts.tags, theirs->facts.tags,
                                          merge->base ? merge->base->facts.tags : NULL, merge);
    facts.tags = tags ? tags->str : facts.tags;
    merge->gained |= tags != NULL;
    return saved_game_with_facts(ours, &facts);
}

/* The opening that a game has when its file names none. */
static gboolean has_usual_opening(const SavedGame *game)
{
    return game->opening == &opening_free ||
           game->opening == position_start(game->game, game->size).opening;
}

/* Variations of ours might not be legal under their opening. */
static SavedGame *merge_rules(const SavedGame *ours, const SavedGame *theirs, Merge *merge)
{
    if (ours->opening == theirs->opening || has_usual_opening(theirs))
        return saved_game_copy(ours);
    if (merge->settled || ours->tree || !has_usual_opening(ours) ||
        !merge_same_moves(ours, theirs)) {
        merge->differed = TRUE;
        return saved_game_copy(ours);
    }
    merge->gained = TRUE;
    Position start = saved_game_position(theirs, 0);
    g_autofree Action *actions = saved_game_actions(ours);
    return saved_game_new(&start, actions, ours->length, &ours->facts);
}

SavedGame *merge_games(const SavedGame *ours, const SavedGame *theirs, Merge *merge)
{
    g_autoptr(SavedGame) ruled = merge_rules(ours, theirs, merge);
    g_autoptr(SavedGame) grown = merge_trees(ruled, theirs, merge);
    return merge_facts(grown, theirs, merge);
}
