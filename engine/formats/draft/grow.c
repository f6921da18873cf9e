#include "engine/formats/draft/grow.h"

#include "engine/formats/draft/step.h"
#include "engine/formats/memory.h"
#include "engine/formats/packed.h"

#include <stdlib.h>

typedef struct {
    StepId child, sibling; /* off the main line; 0 for none */
    NodeId node;           /* NODE_NONE for a step that was dropped */
} Links;

/* A place from which variations are still to be played. */
typedef struct {
    Line line;
    StepId next;
} Fork;

typedef struct {
    Draft *draft;
    GameTree *tree;
    Links *links; /* for the start, the main line and then the other steps */
    GArray *forks;
    Pruning *pruning;
} Growth;

typedef struct {
    NodeId node;
    guint32 at, size;
} PlacedNote;

static Links *links_of(const Growth *growth, StepId step)
{
    return &growth
                ->links[step < FIRST_SIDE_STEP ? step
                                               : step - FIRST_SIDE_STEP + growth->draft->count + 1];
}

static const SideStep *side_of(const Draft *draft, StepId step)
{
    return (const SideStep *)(gpointer)draft->sides->str + (step - FIRST_SIDE_STEP);
}

/* FALSE if the step is illegal, or does not fit. */
static gboolean grow_step(Growth *growth, Line *line, StepId id, Step step)
{
    Action actions[2];
    guint count = 0;
    Colour mover = line->position.turn;
    if (step_play(line, step, actions, &count)) {
        growth->pruning->dropped++;
        growth->pruning->past_foul |= line_ended_unclaimed(line);
        return FALSE;
    }
    NodeId node = links_of(growth, draft_parent(growth->draft, id))->node;
    for (guint i = 0; i < count && node != NODE_NONE; i++, mover = colour_other(mover))
        node = game_tree_attach(growth->tree, node, actions[i], mover);
    if (node == NODE_NONE)
        draft_out_of_memory(growth->draft);
    links_of(growth, id)->node = node;
    return node != NODE_NONE;
}

static void push_fork(Growth *growth, const Line *line, StepId next)
{
    if (next)
        g_array_append_vals(growth->forks, &(Fork){*line, next}, 1);
}

/* Plays every variation that leaves the main line at one place. */
static void grow_sides(Growth *growth, const Line *from, StepId first)
{
    push_fork(growth, from, first);
    while (growth->forks->len > 0 && !growth->draft->fault) {
        Fork fork = g_array_index(growth->forks, Fork, growth->forks->len - 1);
        g_array_set_size(growth->forks, growth->forks->len - 1);
        for (StepId id = fork.next; id; id = links_of(growth, id)->child) {
            const SideStep *side = side_of(growth->draft, id);
            push_fork(growth, &fork.line, links_of(growth, id)->sibling);
            if (!grow_step(growth, &fork.line, id,
                           (Step){action_unpack(side->action), side->colour}))
                break;
        }
    }
}

/* This comes first, so that its nodes are first children. */
static void grow_main(Growth *growth, const SavedGame *game, const PlayedStep *played)
{
    NodeId node = NODE_ROOT;
    for (guint i = 0, ply = 0; i < growth->draft->count; i++) {
        for (Colour mover = played[i].mover; ply < played[i].length; mover = colour_other(mover))
            node = game_tree_attach(growth->tree, node, saved_game_action(game, ply++), mover);
        links_of(growth, i + 1)->node = node;
    }
    game_tree_set_end(growth->tree, node);
}

static void grow_variations(Growth *growth, const Position *start, guint sides)
{
    Draft *draft = growth->draft;
    for (StepId id = FIRST_SIDE_STEP + sides; id-- > FIRST_SIDE_STEP;) {
        Links *parent = links_of(growth, draft_parent(draft, id)), *own = links_of(growth, id);
        own->sibling = parent->child;
        own->node = NODE_NONE;
        parent->child = id;
    }

    Line line;
    line_start(&line, start);
    for (StepId id = 0; id <= draft->count && !draft->fault; id++) {
        if (id > 0)
            grow_step(growth, &line, id, draft->steps[id - 1]);
        grow_sides(growth, &line, links_of(growth, id)->child);
    }
}

static int compare_placed(gconstpointer first, gconstpointer second)
{
    const PlacedNote *a = first, *b = second;
    if (a->node != b->node)
        return a->node < b->node ? -1 : 1;
    return (a->at > b->at) - (a->at < b->at);
}

static gboolean is_comment(const char *note)
{
    return note[0] == NOTE_COMMENT[0] && note[1] == '\0';
}

/* Makes a list of the notes, with all their comments as one, which comes first. */
static gboolean gather(const Draft *draft, const PlacedNote *notes, gsize count, GString *list)
{
    list->len = 0;
    *list->str = '\0';
    for (int comments = 1; comments >= 0; comments--) {
        for (gsize i = 0; i < count; i++) {
            const char *from = draft->note_texts->str + notes[i].at, *end = from + notes[i].size;
            if (is_comment(from) != comments || (comments && !from[sizeof NOTE_COMMENT]))
                continue;
            if (comments && list->len) {
                list->str[list->len - 1] = '\n';
                from += sizeof NOTE_COMMENT;
            }
            char *to = memory_extend(list, (gsize)(end - from));
            if (!to)
                return FALSE;
            memcpy(to, from, (gsize)(end - from));
        }
    }
    return TRUE;
}

static gboolean place_notes(Growth *growth)
{
    Draft *draft = growth->draft;
    const StepNote *notes = (gpointer)draft->notes->str;
    gsize count = draft_mark_notes(draft);
    g_autofree PlacedNote *placed = g_try_new(PlacedNote, count + 1);
    if (!placed)
        return FALSE;
    gboolean sorted = TRUE;
    for (gsize i = 0; i < count; i++) {
        guint32 end = i + 1 < count ? notes[i + 1].at : (guint32)draft->note_texts->len;
        placed[i] =
            (PlacedNote){links_of(growth, notes[i].step)->node, notes[i].at, end - notes[i].at};
        sorted &= i == 0 || placed[i - 1].node <= placed[i].node;
    }
    if (!sorted)
        qsort(placed, count, sizeof *placed, compare_placed);

    for (gsize first = 0, end = 0; first < count && placed[first].node != NODE_NONE; first = end) {
        while (end < count && placed[end].node == placed[first].node)
            end++;
        if (!gather(draft, placed + first, end - first, draft->scratch) ||
            !game_tree_set_notes(growth->tree, placed[first].node, draft->scratch->str))
            return FALSE;
    }
    return TRUE;
}

GameTree *grow_tree(Draft *draft, const SavedGame *game, const PlayedStep *played, Pruning *pruning)
{
    Position start = saved_game_position(game, 0);
    guint sides = (guint)(draft->sides->len / sizeof(SideStep));
    g_autoptr(GameTree) tree = game_tree_new(&start);
    g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(Fork));
    g_autofree Links *links = g_try_new0(Links, (gsize)draft->count + 1 + sides);
    Growth growth = {draft, tree, links, forks, pruning};
    *pruning = (Pruning){0};
    if (links)
        grow_main(&growth, game, played);
    if (links && sides)
        grow_variations(&growth, &start, sides);
    if (!links || (!draft->fault && !place_notes(&growth)))
        draft_out_of_memory(draft);
    return draft->fault ? NULL : g_steal_pointer(&tree);
}
