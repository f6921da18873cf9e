"""Reviews tournament games of Reversi, times that, and checks the signs against `solve`."""

import argparse
import random
import resource
import time
from typing import Any

from _common import print_heading, print_row, since, spread
from harness.offline import cli, json_lines
from harness.paths import DATA

TOURNAMENTS = DATA / "reversi" / "games" / "wthor" / "WTH_2025.wtb"
SEED = 2025
NO_FALSE_SIGN, NO_MISSED_LOSS = 24, 20  # how many of a game's last moves each promise covers
FIRST_SOLVED = 35  # in a game that stops early, moves before this one take minutes to solve


def processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def problem(moves: list[str]) -> str:
    """The position after these moves, as `solve` reads it."""
    words = ("position", "--game", "reversi", "--moves", " ".join(moves))
    rows = cli(*words).stdout.splitlines()[1:9]
    squares = "".join(mark if mark in "XO" else "-" for row in rows for mark in row[4::3])
    turn = json_lines(cli(*words, "--json").stdout)[0]["turn"]
    return f"{squares} {'X' if turn == 'black' else 'O'}"


def black_leads(moves: list[str], plies: set[int]) -> dict[int, int]:
    """The exact value after each of so many moves."""
    order = sorted(plies, reverse=True)
    problems = [problem(moves[:ply]) for ply in order]
    solved = cli("solve", "--json", "--threads", "1", "-", stdin="\n".join(problems))
    answers = json_lines(solved.stdout)
    return {
        ply: answer["score"] * (1 if text.endswith("X") else -1)
        for ply, text, answer in zip(order, problems, answers, strict=True)
    }


def has_sign(move: Any) -> bool:
    return move["verdict"] is not None or bool(move["missed_win"])


def check(judged: list[Any]) -> list[tuple[Any, int, int]]:
    """The late moves that bear on a promise, with their player's lead before and after each."""
    discs = [move for move in judged if move["action"] != "pass"]
    checked = [move for move in discs[-NO_FALSE_SIGN:-NO_MISSED_LOSS] if has_sign(move)]
    checked += discs[-NO_MISSED_LOSS:]
    checked = [move for move in checked if move["number"] >= FIRST_SOLVED]
    plies = {move["ply"] - back for move in checked for back in (0, 1)}
    leads = black_leads([move["action"] for move in judged], plies)
    sides = {"black": 1, "white": -1}
    return [
        (move, sides[move["player"]] * leads[move["ply"] - 1],
         sides[move["player"]] * leads[move["ply"]])
        for move in checked
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    count = parser.parse_args().games
    if not TOURNAMENTS.exists():
        print(f"Skipped: {TOURNAMENTS} is absent. Set PARLOUR_TEST_DATA.")
        return

    games = json_lines(cli("show", "--json", TOURNAMENTS).stdout)
    times: list[float] = []
    work: list[float] = []
    signs = false_signs = losses = missed_losses = 0
    for game in random.Random(SEED).sample(games, count):
        start, used = time.monotonic(), processor_time()
        done = cli("review", "-", "--game", "reversi", "--json", stdin=" ".join(game["moves"]))
        times.append(since(start))
        work.append(processor_time() - used)
        for move, before, after in check(json_lines(done.stdout)[0]["moves"]):
            false_sign = has_sign(move) and after == before
            missed_loss = before > 0 > after and not has_sign(move)
            signs += has_sign(move)
            losses += before > 0 > after
            false_signs += false_sign
            missed_losses += missed_loss
            if false_sign or missed_loss:
                print(f"Wrong: game {game['number']}, move {move['number']}", flush=True)

    print_heading()
    print_row("review of a tournament game of Reversi", "10 s", spread(times, 1))
    print_row("its processor time", "", spread(work, 1))
    print_row(f"signs on best moves, in the last {NO_FALSE_SIGN}", "none",
              f"{false_signs} of {signs} signs")
    print_row(f"wins turned into losses with no sign, in the last {NO_MISSED_LOSS}", "none",
              f"{missed_losses} of {losses}")


if __name__ == "__main__":
    main()
