"""The Gomoku and Renju engine: tactics, matches against other engines, and the steps of its levels.

A match is skipped without its peer."""

import argparse
import csv
import json
import shlex
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from _common import print_heading, print_row
from harness import paths

CLI = paths.BUILD / "parlour-cli"
DATA = paths.DATA / "gomoku"
GAMES = {"freestyle": "gomoku", "standard": "gomoku-standard", "renju": "renju"}
OPENINGS = Path(__file__).with_name("openings.tsv")
LEVELS = 8


def run(*arguments: object) -> Any:
    """The last line that a subcommand prints."""
    command = [str(CLI), *map(str, arguments), "--json"]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return json.loads(output.splitlines()[-1])


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def measure_tactics(options: argparse.Namespace) -> None:
    measure, target = "Tactics, one thread, 1 s each", "every VCF, 95% of the rest"
    solved: dict[str, list[bool]] = {"vcf": [], "vct": []}
    proven = 0
    for row in read_table(DATA / "tactics.tsv"):
        position = ["--game", GAMES[row["rule"]], "--moves", row["moves"]]
        answer = run("analyse", *position, "--time", 1, "--threads", 1)
        solved[row["kind"]].append(answer["move"] in row["winning"].split())
        proven += answer["win"]
    counts = [f"{sum(hits)} of {len(hits)} {kind.upper()}" for kind, hits in solved.items()]
    print_row(measure, target, f"{', '.join(counts)}; {proven} proven")


def describe(summary: Any) -> str:
    own, other = summary["engines"]
    faults = [
        f"{side[fault]} {fault.replace('_', ' ')} by {side['name']}"
        for side in (own, other)
        for fault in ("illegal_moves", "crashes", "time_losses")
        if side[fault]
    ]
    results = f"+{summary['wins']} ={summary['draws']} −{summary['losses']}"
    error = 100 * summary["score_error"]
    return "; ".join([f"{summary['score']:.1%} ± {error:.0f} ({results})", *faults])


def duel(rule: str, *arguments: object) -> Any:
    """From even openings, since Black wins most games from an empty board whoever plays it."""
    return run("duel", "--game", GAMES[rule], "--openings", OPENINGS, *arguments)


def measure_match(options: argparse.Namespace, name: str, rule: str, target: str) -> None:
    measure = f"{options.games} games of `{GAMES[rule]}` against {name}, {options.time} s a move"
    peer = getattr(options, name.lower())
    if not peer:
        print_row(measure, target, "skipped: no peer")
        return
    summary = duel(rule, "--games", options.games, "--time", options.time,
                   f"level:{LEVELS}", f"gomocup:{shlex.quote(peer)}")
    own, other = (side["seconds"] / side["moves"] for side in summary["engines"])
    print_row(measure, target, f"{describe(summary)}; {own:.2f} s a move against {other:.2f} s")


def measure_levels(options: argparse.Namespace) -> None:
    for level in options.levels:
        games = options.games * (1 if level >= 7 else 10)
        summary = duel("standard", "--games", games, "--time", options.time, "--seed", 1,
                       f"level:{level}", f"level:{level - 1}")
        print_row(f"Level {level} against level {level - 1}", "65% to 90%", describe(summary))


ROWS: dict[str, Callable[[argparse.Namespace], None]] = {
    "tactics": measure_tactics,
    "pentazen": lambda options: measure_match(options, "PentaZen", "standard", "50%"),
    "rapfi": lambda options: measure_match(options, "Rapfi", "standard", "80%"),
    "rapfi-renju": lambda options: measure_match(options, "Rapfi", "renju", "81%"),
    "levels": measure_levels,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pentazen", metavar="PROGRAM")
    parser.add_argument("--rapfi", metavar="PROGRAM", help="set up for its classical evaluation")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--time", type=float, default=0.2, help="seconds a move")
    parser.add_argument("--games", type=int, default=200, help="ten times as many below level 7")
    parser.add_argument("--levels", nargs="+", type=int, default=range(2, LEVELS + 1))
    options = parser.parse_args()
    if not DATA.exists():
        print(f"Skipped: {DATA} is absent. Set PARLOUR_TEST_DATA.")
        return

    print_heading()
    for row in options.rows:
        ROWS[row](options)


if __name__ == "__main__":
    main()
