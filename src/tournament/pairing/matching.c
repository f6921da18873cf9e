#include "src/tournament/pairing/matching.h"

/* A tree of alternating paths from one unmatched vertex. */
typedef struct {
    const Matching *matching;
    int parents[MATCHING_CAPACITY];
    int bases[MATCHING_CAPACITY];      /* of the blossom that each vertex has shrunk into */
    gboolean outer[MATCHING_CAPACITY]; /* a path of even length leads to it */
    int queue[MATCHING_CAPACITY], queued;
} Tree;

Matching *matching_new(int count)
{
    Matching *matching = g_new0(Matching, 1);
    matching->count = count;
    for (int vertex = 0; vertex < MATCHING_CAPACITY; vertex++)
        matching->mates[vertex] = UNMATCHED;
    return matching;
}

void matching_join(Matching *matching, int a, int b)
{
    matching->joined[a][b] = matching->joined[b][a] = TRUE;
}

int matching_add(Matching *matching, int neighbours)
{
    for (int vertex = 0; vertex < neighbours; vertex++)
        matching_join(matching, vertex, matching->count);
    return matching->count++;
}

static void make_outer(Tree *tree, int vertex)
{
    if (!tree->outer[vertex])
        tree->queue[tree->queued++] = vertex;
    tree->outer[vertex] = TRUE;
}

static int base_above(const Tree *tree, int base)
{
    int mate = tree->matching->mates[base];
    return mate == UNMATCHED ? UNMATCHED : tree->bases[tree->parents[mate]];
}

static int common_base(const Tree *tree, int a, int b)
{
    gboolean above_a[MATCHING_CAPACITY] = {0};
    for (int base = tree->bases[a]; base != UNMATCHED; base = base_above(tree, base))
        above_a[base] = TRUE;
    int base = tree->bases[b];
    while (base != UNMATCHED && !above_a[base])
        base = base_above(tree, base);
    return base;
}

/* Marks one side of a blossom, and lets paths run round it the other way. */
static void mark_side(Tree *tree, int vertex, int across, int base, gboolean *inside)
{
    while (tree->bases[vertex] != base) {
        int mate = tree->matching->mates[vertex];
        inside[tree->bases[vertex]] = inside[tree->bases[mate]] = TRUE;
        tree->parents[vertex] = across;
        across = mate;
        vertex = tree->parents[mate];
    }
}

static void shrink_blossom(Tree *tree, int a, int b)
{
    gboolean inside[MATCHING_CAPACITY] = {0};
    int base = common_base(tree, a, b);
    mark_side(tree, a, b, base, inside);
    mark_side(tree, b, a, base, inside);
    for (int vertex = 0; vertex < tree->matching->count; vertex++)
        if (inside[tree->bases[vertex]]) {
            tree->bases[vertex] = base;
            make_outer(tree, vertex);
        }
}

/* Returns another unmatched vertex that a path reaches, or else UNMATCHED and the whole tree. */
static int grow(Tree *tree, const Matching *matching, int root)
{
    *tree = (Tree){.matching = matching};
    for (int vertex = 0; vertex < matching->count; vertex++) {
        tree->parents[vertex] = UNMATCHED;
        tree->bases[vertex] = vertex;
    }
    make_outer(tree, root);
    for (int next = 0; next < tree->queued; next++)
        for (int from = tree->queue[next], to = 0; to < matching->count; to++) {
            if (!matching->joined[from][to] || matching->taken[to] ||
                tree->bases[from] == tree->bases[to])
                continue;
            if (tree->outer[to]) {
                shrink_blossom(tree, from, to);
            } else if (tree->parents[to] == UNMATCHED) {
                tree->parents[to] = from;
                if (matching->mates[to] == UNMATCHED)
                    return to;
                make_outer(tree, matching->mates[to]);
            }
        }
    return UNMATCHED;
}

static void augment(Matching *matching, int root)
{
    Tree tree;
    for (int end = grow(&tree, matching, root); end != UNMATCHED;) {
        int parent = tree.parents[end], jilted = matching->mates[parent];
        matching->mates[end] = parent;
        matching->mates[parent] = end;
        end = jilted;
    }
}

int matching_fill(Matching *matching)
{
    int over = 0;
    for (int vertex = 0; vertex < matching->count; vertex++)
        if (!matching->taken[vertex] && matching->mates[vertex] == UNMATCHED) {
            augment(matching, vertex);
            over += matching->mates[vertex] == UNMATCHED;
        }
    return over;
}

/* Returns the vertex's mate, who is left over. */
static int take_out(Matching *matching, int vertex)
{
    int mate = matching->mates[vertex];
    matching->taken[vertex] = TRUE;
    if (mate != UNMATCHED)
        matching->mates[mate] = UNMATCHED;
    return mate;
}

/* Without `vertex` one is left over, and that can be any outer vertex of its mate's tree. */
void matching_find_partners(Matching *matching, int vertex, gboolean partners[MATCHING_CAPACITY])
{
    Tree tree;
    int mate = take_out(matching, vertex);
    grow(&tree, matching, mate);
    matching->taken[vertex] = FALSE;
    matching->mates[mate] = vertex;
    for (int other = 0; other < MATCHING_CAPACITY; other++)
        partners[other] = tree.outer[other] && matching->joined[vertex][other];
}

void matching_take(Matching *matching, int a, int b)
{
    take_out(matching, a);
    take_out(matching, b);
    matching_fill(matching);
}
