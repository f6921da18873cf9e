#include "engine/search/lines/solver.h"

enum { EFFORT_STEP = 2, LINE_NODES = 5000, WAYS = 2 };

static uint64_t hash_of(const Solver *solver, bool attacking)
{
    return solver->worker->board->hash ^ (attacking ? 2 : 0) ^ solver->thorough;
}

static Finding *place_of(const Solver *solver, uint64_t hash)
{
    Finding *pair = solver->findings + ((hash >> 32) * (solver->capacity / WAYS) >> 32) * WAYS;
    if (pair[0].hash == hash || pair[1].hash == hash)
        return pair + (pair[1].hash == hash);
    /* Wins are kept longer, since the line is read from them. */
    if (!pair[0].plies != !pair[1].plies)
        return pair + !pair[1].plies;
    return pair + (hash >> 2 & 1);
}

static bool recall(Solver *solver, bool attacking, int effort, Proof *proof)
{
    uint64_t hash = hash_of(solver, attacking);
    const Finding *finding = place_of(solver, hash);
    bool fails = finding->effort >= effort && finding->attempt == solver->attempt;
    if (finding->hash != hash || !(finding->plies || fails))
        return false;
    solver->cut |= !finding->plies && finding->effort < MAX_EFFORT;
    *proof = (Proof){finding->plies, finding->cell};
    return true;
}

Proof solver_recall_or(Solver *solver, bool attacking, int effort, ProofStep explore)
{
    Proof proof;
    if (recall(solver, attacking, effort, &proof))
        return proof;
    bool cut_before = solver->cut;
    solver->cut = false;
    proof = explore(solver, effort);
    if (proof.plies || !solver->worker->budget.spent) {
        uint64_t hash = hash_of(solver, attacking);
        *place_of(solver, hash) = (Finding){hash, proof.plies, proof.cell,
                                            solver->cut ? effort : MAX_EFFORT, solver->attempt};
    }
    solver->cut |= cut_before;
    return proof;
}

Proof solver_after(Solver *solver, int cell, int effort, ProofStep reply)
{
    Worker *worker = solver->worker;
    worker->rules->play(worker->board, cell);
    int plies = reply(solver, effort).plies;
    worker->rules->undo(worker->board);
    return (Proof){plies ? plies + 1 : 0, cell};
}

Proof solver_deepen(Solver *solver, ProofStep prove)
{
    Proof proof = {0};
    solver->cut = true;
    for (int effort = 0; effort < MAX_EFFORT && solver->cut; effort += EFFORT_STEP) {
        solver->cut = false;
        proof = prove(solver, effort);
        if (proof.plies || solver->worker->budget.spent)
            break;
    }
    return proof;
}

int solver_hint(const Solver *solver)
{
    const Worker *worker = solver->worker;
    Entry entry = lines_table_find(worker->table, worker->board->hash);
    bool wins = entry.bound & BOUND_LOWER && entry.score >= SCORE_DECIDED;
    return wins && lines_can_play(worker, entry.cell) ? entry.cell : CELL_NONE;
}

bool solver_write_line(Solver *solver, Line *line, bool (*play_out)(Solver *, Line *))
{
    Worker *worker = solver->worker;
    Budget budget = worker->budget;
    worker->budget = (Budget){budget.nodes, budget.nodes + LINE_NODES, budget.deadline + 1};
    bool whole = play_out(solver, line);
    budget.nodes = worker->budget.nodes;
    worker->budget = budget;
    while (worker->board->ply > 0)
        worker->rules->undo(worker->board);
    return whole;
}
