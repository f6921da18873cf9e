#include "engine/search/five/solver.h"

/* Effort is spent on the attacker's moves: the lower the network ranks one, the more it costs. */
enum {
    EFFORT_FOURS = -1, /* only the quick search for fours is left */
    EFFORT_STEP = 2,
    MAX_EFFORT = 120,
    COST_FOUR = 1,
    COST_THREAT = 2,
    MAX_PROOF_PLY = SEARCH_MAX_LINE - FOURS_MAX_PLIES - 4,
    LINE_NODES = 5000, /* for writing out a proof, even when time is up */
    WAYS = 2,
};

static Proof attack(Solver *solver, int effort);

static uint64_t hash_of(const Solver *solver, bool attacking)
{
    return solver->worker->board.hash ^ (attacking ? 2 : 0) ^ solver->threes;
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

/* Runs `explore` unless its answer is known. */
static Proof solve(Solver *solver, bool attacking, int effort, Proof (*explore)(Solver *, int))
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

static Proof after(Solver *solver, int cell, int effort, Proof (*reply)(Solver *, int))
{
    five_play(&solver->worker->board, cell);
    int plies = reply(solver, effort).plies;
    five_undo(&solver->worker->board);
    return (Proof){plies ? plies + 1 : 0, cell};
}

/* The defence that holds out longest, if all of them lose. */
static Proof explore_defences(Solver *solver, int effort)
{
    Board *board = &solver->worker->board;
    Moves moves;
    Proof longest = {4, CELL_NONE};
    if (!five_moves_defending(board, &moves)) {
        /* The pass shows that there is a threat, and is itself a legal defence in Renju. */
        bool cut = solver->cut;
        longest = after(solver, CELL_NONE, EFFORT_FOURS, attack);
        solver->cut = cut;
        if (!longest.plies)
            return longest;
        five_moves_all(board, &moves);
    }
    five_rank(&solver->worker->evaluator, board, &moves);
    while (moves.count > 0) {
        int cell = five_item_cell(five_moves_take(&moves));
        if (!five_allowed(board, cell, board->turn))
            continue;
        Proof proof = after(solver, cell, effort, attack);
        if (!proof.plies)
            return proof;
        if (proof.plies > longest.plies || longest.cell == CELL_NONE)
            longest = proof;
    }
    return longest;
}

/* Proves that the side to move loses. */
static Proof defend(Solver *solver, int effort)
{
    Board *board = &solver->worker->board;
    Duty duty = five_duty(board);
    if (duty.kind == DUTY_LOSES)
        return (Proof){duty.plies, duty.cell};
    if (duty.kind == DUTY_BLOCK)
        return after(solver, duty.cell, effort, attack);
    if (duty.kind == DUTY_WINS || effort == EFFORT_FOURS || !solver->threes)
        return (Proof){0};
    return solve(solver, false, effort, explore_defences);
}

/* The move with which the main search thinks that it wins, or CELL_NONE. */
static int hinted_cell(const Solver *solver)
{
    Board *board = &solver->worker->board;
    Entry entry = five_table_find(solver->worker->table, board->hash);
    bool wins = entry.bound & BOUND_LOWER && entry.score >= SCORE_DECIDED;
    return wins && board->empty[entry.cell] && five_allowed(board, entry.cell, board->turn)
               ? entry.cell
               : CELL_NONE;
}

static Proof try_threats(Solver *solver, int effort)
{
    Board *board = &solver->worker->board;
    Moves moves;
    five_moves_with(board, board->turn, THREAT_FOUR | (solver->threes ? THREAT_BUILD : 0), &moves);
    if (solver->threes && moves.count > 0)
        five_rank(&solver->worker->evaluator, board, &moves);
    Proof proof = {0};
    for (int top = INT32_MIN; moves.count > 0 && !proof.plies;) {
        int item = five_moves_take(&moves), cell = five_item_cell(item);
        if (!five_allowed(board, cell, board->turn))
            continue;
        top = top > five_item_rank(item) ? top : five_item_rank(item);
        int cost = (board->threats[board->turn][cell] & THREAT_FOUR ? COST_FOUR : COST_THREAT) +
                   (top - five_item_rank(item)) * 2 / RANK_UNIT;
        if (cost <= effort)
            proof = after(solver, cell, effort - cost, defend);
        else
            solver->cut = true;
    }
    return proof;
}

static Proof explore_attacks(Solver *solver, int effort)
{
    Worker *worker = solver->worker;
    Proof proof = five_win_by_fours(&worker->board, &worker->budget, FOURS_MAX_PLIES);
    if (proof.plies)
        return proof;
    int hint = effort == EFFORT_FOURS ? CELL_NONE : hinted_cell(solver);
    if (hint != CELL_NONE)
        proof = after(solver, hint, effort, defend);
    if (proof.plies)
        return proof;
    solver->cut |= effort <= 0;
    return effort > 0 ? try_threats(solver, effort) : proof;
}

/* Proves that the side to move wins. */
static Proof attack(Solver *solver, int effort)
{
    Board *board = &solver->worker->board;
    Duty duty = five_duty(board);
    if (duty.kind == DUTY_WINS)
        return (Proof){duty.plies, duty.cell};
    if (duty.kind == DUTY_LOSES || five_spend(&solver->worker->budget) ||
        board->ply >= MAX_PROOF_PLY)
        return (Proof){0};
    if (duty.kind == DUTY_BLOCK)
        return after(solver, duty.cell, effort, defend);
    return solve(solver, true, effort, explore_attacks);
}

static Proof deepen(Solver *solver, Proof (*prove)(Solver *, int))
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

/* The attacker's next move in a won position, with no more fours than it needs. */
static Proof next_attack(Solver *solver)
{
    Worker *worker = solver->worker;
    Proof proof = deepen(solver, attack);
    if (five_duty(&worker->board).kind != DUTY_FREE)
        return proof;
    Budget spare = {.max_nodes = LINE_NODES / 20, .deadline = worker->budget.deadline};
    for (int plies = 3; plies < proof.plies && !spare.spent; plies += 2) {
        Proof shorter = five_win_by_fours(&worker->board, &spare, plies);
        if (shorter.plies)
            return shorter;
    }
    return proof;
}

/* For Black, when every defence is forbidden. */
static int any_move(Worker *worker)
{
    Moves moves;
    five_moves_all(&worker->board, &moves);
    five_rank(&worker->evaluator, &worker->board, &moves);
    while (moves.count > 0) {
        int cell = five_item_cell(five_moves_take(&moves));
        if (five_allowed(&worker->board, cell, worker->board.turn))
            return cell;
    }
    return CELL_NONE;
}

/* Plays out a proof from the attacker's turn. It fails if too much of it has been forgotten. */
static bool play_out(Solver *solver, Line *line)
{
    Board *board = &solver->worker->board;
    while (line->length + 2 <= SEARCH_MAX_LINE) {
        Proof proof = next_attack(solver);
        if (!proof.plies)
            return false;
        line->cells[line->length++] = proof.cell;
        if (proof.plies == 1)
            return true;
        five_play(board, proof.cell);

        Duty duty = five_duty(board);
        proof = duty.kind == DUTY_FREE ? deepen(solver, defend) : (Proof){duty.plies, duty.cell};
        if (!proof.plies)
            return false;
        if (proof.cell == CELL_NONE)
            proof.cell = any_move(solver->worker);
        else if (!five_allowed(board, proof.cell, board->turn))
            return true;
        line->cells[line->length++] = proof.cell;
        five_play(board, proof.cell);
    }
    return false;
}

static bool write_line(Solver *solver, Line *line)
{
    Worker *worker = solver->worker;
    Budget budget = worker->budget;
    worker->budget = (Budget){budget.nodes, budget.nodes + LINE_NODES, budget.deadline + 1};
    bool whole = play_out(solver, line);
    budget.nodes = worker->budget.nodes;
    worker->budget = budget;
    while (worker->board.ply > 0)
        five_undo(&worker->board);
    return whole;
}

bool five_prove_win(Solver *solver, bool threes, Line *line)
{
    solver->threes = threes;
    line->length = 0;
    return deepen(solver, attack).plies && write_line(solver, line);
}

bool five_prove_loss(Solver *solver, int cell, Line *line)
{
    solver->threes = true;
    *line = (Line){1, {cell}};
    if (!deepen(solver, defend).plies)
        return false;
    five_play(&solver->worker->board, cell);
    return write_line(solver, line);
}
