#include "engine/search/grid/solver.h"

#include "engine/search/grid/board.h"

enum { MAX_PROOF_PLY = SEARCH_MAX_LINE - 8 };

static Proof step(Solver *solver, int effort);

static Proof explore_attacks(Solver *solver, int effort)
{
    Worker *worker = solver->worker;
    int hint = solver_hint(solver);
    Proof proof = hint == CELL_NONE ? (Proof){0} : solver_after(solver, hint, effort, step);
    if (proof.plies)
        return proof;

    Moves moves;
    if (grid_rules.is_threatened(worker->board))
        grid_rules.list(worker->board, 0, &moves);
    else
        grid_board_attacks((GridBoard *)worker->board, &moves);
    if (moves.count > 1)
        lines_rank(&worker->evaluator, worker->board, &moves);
    for (int top = INT32_MIN; moves.count > 0 && !proof.plies;) {
        int item = lines_moves_take(&moves);
        top = top > lines_item_rank(item) ? top : lines_item_rank(item);
        int cost = 1 + (top - lines_item_rank(item)) * 2 / RANK_UNIT;
        if (cost <= effort)
            proof = solver_after(solver, lines_item_cell(item), effort - cost, step);
        else
            solver->cut = true;
    }
    return proof;
}

/* The defence that holds out longest, if all of them lose. */
static Proof explore_defences(Solver *solver, int effort)
{
    Moves moves;
    Proof longest = {0};
    grid_rules.list(solver->worker->board, 0, &moves);
    for (int i = 0; i < moves.count; i++) {
        Proof proof = solver_after(solver, moves.items[i], effort, step);
        if (!proof.plies)
            return proof;
        longest = proof.plies > longest.plies ? proof : longest;
    }
    return longest;
}

/* Proves that the attacker wins, whoever is to move. */
static Proof step(Solver *solver, int effort)
{
    Lines *board = solver->worker->board;
    bool attacking = board->turn == solver->attacker;
    Duty duty = grid_rules.duty(board);
    if (duty.kind == DUTY_WINS || duty.kind == DUTY_LOSES)
        return (Proof){attacking == (duty.kind == DUTY_WINS) ? duty.plies : 0, duty.cell};
    if (lines_spend(&solver->worker->budget) || board->ply >= MAX_PROOF_PLY)
        return (Proof){0};
    if (duty.kind == DUTY_BLOCK)
        return solver_after(solver, duty.cell, effort, step);
    if (!attacking && !grid_rules.is_threatened(board))
        return (Proof){0};
    return solver_recall_or(solver, attacking, effort,
                            attacking ? explore_attacks : explore_defences);
}

/* It fails if too much of the proof has been forgotten. */
static bool play_out(Solver *solver, Line *line)
{
    while (line->length < SEARCH_MAX_LINE) {
        Proof proof = solver_deepen(solver, step);
        if (!proof.plies)
            return false;
        line->cells[line->length++] = proof.cell;
        if (proof.plies == 1)
            return true;
        grid_rules.play(solver->worker->board, proof.cell);
    }
    return false;
}

static bool prove_win(Solver *solver, bool thorough, Line *line)
{
    solver->attacker = solver->worker->board->turn;
    line->length = 0;
    return solver_deepen(solver, step).plies && solver_write_line(solver, line, play_out);
}

static bool prove_loss(Solver *solver, int cell, Line *line)
{
    solver->attacker = colour_other(solver->worker->board->turn);
    *line = (Line){1, {cell}};
    if (!solver_deepen(solver, step).plies)
        return false;
    grid_rules.play(solver->worker->board, cell);
    return solver_write_line(solver, line, play_out);
}

const Prover grid_prover = {prove_win, prove_loss};
