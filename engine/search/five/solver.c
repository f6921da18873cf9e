#include "engine/search/five/solver.h"

#include "engine/search/five/fours.h"

enum {
    EFFORT_FOURS = -1, /* only the quick search for fours is left */
    COST_FOUR = 1,
    COST_THREAT = 2,
    MAX_PROOF_PLY = SEARCH_MAX_LINE - FOURS_MAX_PLIES - 4,
    SHORTENING_NODES = 250,
};

static Proof attack(Solver *solver, int effort);

static Board *board_of(const Solver *solver)
{
    return (Board *)solver->worker->board;
}

/* The defence that holds out longest, if all of them lose. */
static Proof explore_defences(Solver *solver, int effort)
{
    Board *board = board_of(solver);
    Moves moves;
    Proof longest = {4, CELL_NONE};
    if (!five_moves_defending(board, &moves)) {
        /* The pass shows that there is a threat, and is itself a legal defence in Renju. */
        bool cut = solver->cut;
        longest = solver_after(solver, CELL_NONE, EFFORT_FOURS, attack);
        solver->cut = cut;
        if (!longest.plies)
            return longest;
        lines_moves_all(&board->lines, &moves);
    }
    lines_rank(&solver->worker->evaluator, &board->lines, &moves);
    while (moves.count > 0) {
        int cell = lines_item_cell(lines_moves_take(&moves));
        if (!five_allowed(board, cell, board->lines.turn))
            continue;
        Proof proof = solver_after(solver, cell, effort, attack);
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
    Board *board = board_of(solver);
    Duty duty = five_duty(board);
    if (duty.kind == DUTY_LOSES)
        return (Proof){duty.plies, duty.cell};
    if (duty.kind == DUTY_BLOCK)
        return solver_after(solver, duty.cell, effort, attack);
    if (duty.kind == DUTY_WINS || effort == EFFORT_FOURS || !solver->thorough)
        return (Proof){0};
    return solver_recall_or(solver, false, effort, explore_defences);
}

static Proof try_threats(Solver *solver, int effort)
{
    Board *board = board_of(solver);
    Moves moves;
    five_moves_with(board, board->lines.turn, THREAT_FOUR | (solver->thorough ? THREAT_BUILD : 0),
                    &moves);
    if (solver->thorough && moves.count > 0)
        lines_rank(&solver->worker->evaluator, &board->lines, &moves);
    Proof proof = {0};
    for (int top = INT32_MIN; moves.count > 0 && !proof.plies;) {
        int item = lines_moves_take(&moves), cell = lines_item_cell(item);
        if (!five_allowed(board, cell, board->lines.turn))
            continue;
        top = top > lines_item_rank(item) ? top : lines_item_rank(item);
        int cost =
            (board->threats[board->lines.turn][cell] & THREAT_FOUR ? COST_FOUR : COST_THREAT) +
            (top - lines_item_rank(item)) * 2 / RANK_UNIT;
        if (cost <= effort)
            proof = solver_after(solver, cell, effort - cost, defend);
        else
            solver->cut = true;
    }
    return proof;
}

static Proof explore_attacks(Solver *solver, int effort)
{
    Worker *worker = solver->worker;
    Proof proof = five_win_by_fours(board_of(solver), &worker->budget, FOURS_MAX_PLIES);
    if (proof.plies)
        return proof;
    int hint = effort == EFFORT_FOURS ? CELL_NONE : solver_hint(solver);
    if (hint != CELL_NONE)
        proof = solver_after(solver, hint, effort, defend);
    if (proof.plies)
        return proof;
    solver->cut |= effort <= 0;
    return effort > 0 ? try_threats(solver, effort) : proof;
}

/* Proves that the side to move wins. */
static Proof attack(Solver *solver, int effort)
{
    Board *board = board_of(solver);
    Duty duty = five_duty(board);
    if (duty.kind == DUTY_WINS)
        return (Proof){duty.plies, duty.cell};
    if (duty.kind == DUTY_LOSES || lines_spend(&solver->worker->budget) ||
        board->lines.ply >= MAX_PROOF_PLY)
        return (Proof){0};
    if (duty.kind == DUTY_BLOCK)
        return solver_after(solver, duty.cell, effort, defend);
    return solver_recall_or(solver, true, effort, explore_attacks);
}

/* The attacker's next move in a won position, with no more fours than it needs. */
static Proof next_attack(Solver *solver)
{
    Worker *worker = solver->worker;
    Proof proof = solver_deepen(solver, attack);
    if (five_duty(board_of(solver)).kind != DUTY_FREE)
        return proof;
    Budget spare = {.max_nodes = SHORTENING_NODES, .deadline = worker->budget.deadline};
    for (int plies = 3; plies < proof.plies && !spare.spent; plies += 2) {
        Proof shorter = five_win_by_fours(board_of(solver), &spare, plies);
        if (shorter.plies)
            return shorter;
    }
    return proof;
}

/* For Black, when every defence is forbidden. */
static int any_move(Solver *solver)
{
    Worker *worker = solver->worker;
    Moves moves;
    lines_moves_all(worker->board, &moves);
    lines_rank(&worker->evaluator, worker->board, &moves);
    while (moves.count > 0) {
        int cell = lines_item_cell(lines_moves_take(&moves));
        if (five_allowed(board_of(solver), cell, solver->worker->board->turn))
            return cell;
    }
    return CELL_NONE;
}

/* Plays out a proof from the attacker's turn. It fails if too much of it has been forgotten. */
static bool play_out(Solver *solver, Line *line)
{
    Board *board = board_of(solver);
    while (line->length + 2 <= SEARCH_MAX_LINE) {
        Proof proof = next_attack(solver);
        if (!proof.plies)
            return false;
        line->cells[line->length++] = proof.cell;
        if (proof.plies == 1)
            return true;
        five_play(board, proof.cell);

        Duty duty = five_duty(board);
        proof =
            duty.kind == DUTY_FREE ? solver_deepen(solver, defend) : (Proof){duty.plies, duty.cell};
        if (!proof.plies)
            return false;
        if (proof.cell == CELL_NONE)
            proof.cell = any_move(solver);
        else if (!five_allowed(board, proof.cell, board->lines.turn))
            return true;
        line->cells[line->length++] = proof.cell;
        five_play(board, proof.cell);
    }
    return false;
}

static bool prove_win(Solver *solver, bool thorough, Line *line)
{
    solver->thorough = thorough;
    line->length = 0;
    return solver_deepen(solver, attack).plies && solver_write_line(solver, line, play_out);
}

static bool prove_loss(Solver *solver, int cell, Line *line)
{
    solver->thorough = true;
    *line = (Line){1, {cell}};
    if (!solver_deepen(solver, defend).plies)
        return false;
    five_play(board_of(solver), cell);
    return solver_write_line(solver, line, play_out);
}

const Prover five_prover = {prove_win, prove_loss};
