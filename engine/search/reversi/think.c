#include "engine/search/reversi/think.h"

#include "engine/search/reversi/team.h"

enum {
    ASPIRATION_DEPTH = 5,
    ASPIRATION_WIDTH = 2 * DISC,
    SOLVING_LEAD = 12, /* a search this far short of the end costs as much as a rough solution */
};

typedef struct {
    Worker *worker;
    Move moves[MAX_MOVES];
    int count, empties;
    Verdict verdict; /* about the first of the moves */
} Root;

/* Sorts the moves by their static value, which gives an answer before any search. */
static void list_moves(Root *root, Discs discs, const Plan *plan)
{
    const Searcher *searcher = root->worker->searcher;
    uint64_t moves = discs_moves(discs);
    do {
        int square = bitboard_first(moves);
        Move move = {discs_played(discs, square), square, .bias = plan->biases[square]};
        move.rank = move.bias - searcher->kernel->evaluate(root->worker, move.next);
        int place = root->count++;
        for (; place > 0 && root->moves[place - 1].rank < move.rank; place--)
            root->moves[place] = root->moves[place - 1];
        root->moves[place] = move;
    } while (moves &= moves - 1);
    root->worker->nodes += (uint64_t)root->count;
    root->verdict = (Verdict){root->moves->square, root->moves->rank - root->moves->bias, 1};
}

static void promote(Root *root, int square)
{
    int place = 0;
    while (root->moves[place].square != square)
        place++;
    Move move = root->moves[place];
    memmove(root->moves + 1, root->moves, (size_t)place * sizeof move);
    root->moves[0] = move;
}

/* The window round the last score, which moves until the score is inside. */
typedef struct {
    int alpha, beta, width;
    bool grows, rose, fell;
} Aspiration;

static Aspiration aspire(const Root *root, int depth)
{
    bool solving = depth == root->empties;
    int width = solving ? DISC : ASPIRATION_WIDTH, guess = root->verdict.score;
    if (depth < ASPIRATION_DEPTH)
        width = SCORE_INFINITE;
    if (solving)
        guess = (guess + SCORE_MAX + DISC) / (2 * DISC) * 2 * DISC - SCORE_MAX;
    guess += root->moves->bias;
    return (Aspiration){guess - width, guess + width, width, .grows = !solving};
}

/* Selective searches can contradict each other. From then on the window only grows. */
static void follow(Aspiration *window, int score)
{
    if (score >= window->beta) {
        window->rose = true;
        window->alpha = window->fell ? window->alpha : score - 1;
        window->beta = score + window->width;
    } else {
        window->fell = true;
        window->beta = window->rose ? window->beta : score + 1;
        window->alpha = score - window->width;
    }
    window->width *= window->grows ? 2 : 1;
}

/* Returns false if it was stopped; a move that had already proved better is kept. */
static bool search_root(Root *root, int depth, int caution)
{
    for (Aspiration window = aspire(root, depth);;) {
        Node node = {
            root->moves,    root->count,        .alpha = window.alpha,  .beta = window.beta,
            .depth = depth, .caution = caution, .best = -SCORE_INFINITE};
        root->worker->searcher->kernel->search_node(root->worker, &node);
        if (node.best > greater(window.alpha, -SCORE_INFINITE)) {
            promote(root, node.best_square);
            root->verdict.square = node.best_square;
            root->verdict.score = node.best - root->moves->bias;
        }
        if (worker_halted(root->worker))
            return false;
        if (node.best > window.alpha && node.best < window.beta)
            break;
        follow(&window, node.best);
    }
    root->verdict.depth = depth;
    return true;
}

/* Half a disc cannot outweigh the two between one final score and the next. */
static void keep_only_tie_breaks(Root *root, uint64_t avoided)
{
    for (int i = 0; i < root->count; i++)
        root->moves[i].bias = avoided >> root->moves[i].square & 1 ? -DISC / 2 : 0;
}

static bool has_thought_enough(const Root *root, Pace *pace)
{
    double chance = model_chance(root->worker->searcher->model, root->empties,
                                 (double)root->verdict.score / DISC);
    return pace_is_enough(pace, root->verdict.square, chance, search_now());
}

static void deepen(Root *root, const Plan *plan)
{
    Pace pace = plan->pace;
    bool solves = plan->depth >= root->empties;
    int last = solves ? root->empties - SOLVING_LEAD : plan->depth;
    for (int depth = 2; depth <= last; depth++)
        if (!search_root(root, depth, plan->caution) || has_thought_enough(root, &pace))
            return;
    if (!solves)
        return;

    /* Each pass fills the table with good moves for the next. Small boards need fewer. */
    const int least_empties[CAUTION_EXACT] = {16, 22, 25, 28};
    keep_only_tie_breaks(root, plan->avoided);
    for (int caution = CAUTION_LEAST; caution < CAUTION_EXACT; caution++)
        if (root->empties >= least_empties[caution] &&
            (!search_root(root, root->empties, caution) || has_thought_enough(root, &pace)))
            return;
    root->verdict.exact = search_root(root, root->empties, CAUTION_EXACT);
}

Verdict think(Searcher *searcher, Discs discs, const Plan *plan)
{
    Root root;
    searcher->team.most_nodes = plan->nodes;
    root.worker = team_start(searcher, plan->threads, plan->deadline, plan->stop);
    root.count = 0;
    root.empties = empties_of(discs);
    searcher->table.age++;

    list_moves(&root, discs, plan);
    deepen(&root, plan);
    root.verdict.nodes = team_finish(searcher);
    return root.verdict;
}
