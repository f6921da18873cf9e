"""The Connect6 engine against Cloudict, which has depths and no clock.

    connect6.py --cloudict PROGRAM
"""

import argparse
import json
import statistics
import subprocess
from pathlib import Path
from typing import Any

from _common import print_heading, print_row
from harness.paths import CLI

OPENINGS = Path(__file__).with_name("openings.tsv")
COLOURS = ("black", "white")


def ask(verb: str, moves: list[str], *more: object) -> Any:
    command = [CLI, verb, "--json", "--game", "connect6", "--moves", " ".join(moves), *more]
    return json.loads(subprocess.check_output(list(map(str, command))))


def colour_of(stone: int) -> str:
    return COLOURS[(stone + 1) // 2 % 2]


def cloudict_turn(options: argparse.Namespace, moves: list[str]) -> tuple[list[str], float]:
    """Its two stones, and the processor time that it says they took."""
    names = [move[0].upper() + chr(ord("A") + int(move[1:]) - 1) for move in moves]
    lines = [f"depth {options.depth}", "new white", f"black {names[0]}"]
    lines += [f"{colour_of(i)} {names[i]}{names[i + 1]}" for i in range(1, len(moves), 2)]
    said = subprocess.check_output([options.cloudict.resolve()], cwd=options.cloudict.parent,
                                   input="\n".join([*lines, "next", "quit", ""]), text=True)
    answer = said.rsplit("\nmove ", 1)[1].split()[0]
    seconds = sum(float(line.split(":")[1]) for line in said.splitlines()
                  if line.startswith(("VCF time", "AB Time")))
    stones = [f"{answer[i].lower()}{ord(answer[i + 1]) - ord('A') + 1}"
              for i in range(0, len(answer), 2)]
    return stones, seconds


def play(options: argparse.Namespace, moves: list[str], ours: str,
         times: tuple[list[float], list[float]]) -> float:
    pending: list[str] = []
    while (position := ask("position", moves))["phase"] != "over":
        if colour_of(len(moves)) == ours:
            answer = ask("analyse", moves, "--time", options.time / 2, "--threads", 1)
            moves.append(answer["move"])
            times[0].append(2 * answer["seconds"])
            continue
        if not pending:
            pending, seconds = cloudict_turn(options, moves)
            times[1].append(seconds)
        moves.append(pending.pop(0))
    return {ours: 1, "draw": 0.5}.get(position["winner"], 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cloudict", type=Path, metavar="PROGRAM", help="beside its patterns.in")
    parser.add_argument("--depth", type=int, default=3, help="Cloudict's")
    parser.add_argument("--time", type=float, default=0.2, help="seconds for a turn")
    parser.add_argument("--openings", type=int, default=100, help="each is played twice")
    options = parser.parse_args()
    if not options.cloudict:
        print("Skipped: no --cloudict.")
        return

    rows = [line.split("\t") for line in OPENINGS.read_text().splitlines()]
    openings = [moves for game, moves in rows if game == "connect6"][:options.openings]
    times: tuple[list[float], list[float]] = ([], [])
    scores = [statistics.mean(play(options, moves.split(), ours, times) for ours in COLOURS)
              for moves in openings]
    error = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
    used = " against ".join(f"{statistics.mean(seconds):.2f} s" for seconds in times)
    print_heading()
    print_row(f"{2 * len(scores)} games against Cloudict at depth {options.depth}", "70%",
              f"{statistics.mean(scores):.0%} ± {100 * error:.0f}; {used} a turn")


if __name__ == "__main__":
    main()
