#include "engine/search/reversi/team.h"

#include <sched.h>

enum { POLL_NODES = 2000, EARLY_NODES = 10000 };

void team_poll(Worker *worker)
{
    Team *team = &worker->searcher->team;
    /* The first nodes can be slow, while the table's pages are mapped. */
    worker->next_poll = worker->nodes + (worker->nodes < EARLY_NODES ? 0 : POLL_NODES);
    if ((team->stop && *team->stop) || (team->most_nodes && worker->nodes >= team->most_nodes) ||
        (team->deadline > 0 && search_now() >= team->deadline))
        team->stopped = true;
}

static bool has_work(const Node *node)
{
    return node->taken < node->count && !node->cut;
}

/* The functions down to `assist` are entered and left with the lock held. */

static void search_next_move(Worker *worker, Node *node)
{
    Team *team = &worker->searcher->team;
    const Move *move = &node->moves[node->taken++];
    int alpha = node->alpha;
    Node *outer = worker->shared;
    worker->shared = node;

    pthread_mutex_unlock(&team->lock);
    int score = worker->searcher->kernel->challenge(worker, node, move, alpha);
    pthread_mutex_lock(&team->lock);

    if (worker_halted(worker)) {
        node->taken = node->count;
    } else {
        node_note(node, move, score);
        node->cut = node->best >= node->beta;
    }
    worker->shared = outer;
}

static bool lies_below(const Node *node, const Node *top)
{
    while (node && node != top)
        node = node->above;
    return node == top;
}

static Node *largest_open(const Team *team, const Node *top)
{
    Node *largest = NULL;
    for (Node *node = team->open; node; node = node->next_open)
        if (has_work(node) && (!largest || node->depth > largest->depth) && lies_below(node, top))
            largest = node;
    return largest;
}

/* Searches one move for another thread, below `top` if that is given, or waits for news. Waits are
 * far shorter than it takes to wake a sleeping thread. */
static void assist(Worker *worker, const Node *top)
{
    Team *team = &worker->searcher->team;
    Node *node = largest_open(team, top);
    if (node) {
        node->guests++;
        search_next_move(worker, node);
        node->guests--;
        team->news++;
        return;
    }

    unsigned seen = team->news;
    pthread_mutex_unlock(&team->lock);
    while (team->news == seen)
        sched_yield();
    pthread_mutex_lock(&team->lock);
}

void team_share(Worker *worker, Node *node)
{
    Team *team = &worker->searcher->team;
    pthread_mutex_lock(&team->lock);
    node->above = worker->shared;
    node->next_open = team->open;
    team->open = node;
    team->news++;

    while (has_work(node))
        search_next_move(worker, node);
    /* Any other work could keep it from this node long after the guests have left. */
    while (node->guests)
        assist(worker, node);

    Node **link = &team->open;
    while (*link != node)
        link = &(*link)->next_open;
    *link = node->next_open;
    pthread_mutex_unlock(&team->lock);
}

static void *run_helper(void *data)
{
    Worker *worker = data;
    Team *team = &worker->searcher->team;
    pthread_mutex_lock(&team->lock);
    while (!team->stopped)
        assist(worker, NULL);
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

static Worker *ready_worker(Searcher *searcher, int index)
{
    Worker *worker = &searcher->workers[index];
    if (index == searcher->ready_workers) {
        memset(worker, 0, sizeof *worker);
        worker->searcher = searcher;
        searcher->ready_workers++;
    }
    worker->nodes = worker->next_poll = 0;
    return worker;
}

Worker *team_start(Searcher *searcher, int threads, double deadline, const atomic_bool *stop)
{
    Team *team = &searcher->team;
    team->deadline = deadline;
    team->stop = stop;
    team->stopped = false;

    Worker *first = ready_worker(searcher, 0);
    for (team->size = 1; team->size < lesser(threads, searcher->max_workers); team->size++) {
        Worker *helper = ready_worker(searcher, team->size);
        if (pthread_create(&helper->thread, NULL, run_helper, helper) != 0)
            break;
    }
    team_poll(first);
    return first;
}

uint64_t team_finish(Searcher *searcher)
{
    Team *team = &searcher->team;
    pthread_mutex_lock(&team->lock);
    team->stopped = true;
    team->news++;
    pthread_mutex_unlock(&team->lock);

    uint64_t nodes = searcher->workers[0].nodes;
    for (int i = 1; i < team->size; i++) {
        pthread_join(searcher->workers[i].thread, NULL);
        nodes += searcher->workers[i].nodes;
    }
    return nodes;
}
