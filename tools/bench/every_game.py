"""Fast games of the computer against itself in every rule set, and the levels of the games that
have no benchmark of their own. Name `faults` or `levels` to run one part."""

import sys
from typing import Any

from _common import print_heading, print_row
from harness.offline import cli, json_lines

GAMES = 1000
SECONDS, GRACE = "0.01", "0.1"
LADDER_GAMES = 60

GOMOKU_OPENINGS = "free centre pro long-pro swap1 swap swap2".split()
RENJU_OPENINGS = "free centre rif yamaguchi soosyrv8 taraguchi10".split()
RULE_SETS = [
    *(("reversi", 8, opening) for opening in ("free", "balanced")),
    *(("gomoku", *choice) for choice in zip((9, 13, 15, 18, 19, 20, 22), GOMOKU_OPENINGS)),
    *(("gomoku-standard", *choice) for choice in zip((22, 19, 18, 15, 13, 9, 15), GOMOKU_OPENINGS)),
    *(("renju", *choice) for choice in zip((19, 15, 15, 19, 15, 15), RENJU_OPENINGS)),
    ("connect6", 19, "free"),
    ("pente", 19, "free"),
    ("pente", 13, "free"),
]


def duel(game: str, games: int, levels: tuple[int, int], *options: str) -> dict[str, Any]:
    result = cli(
        "duel", "--json", "--game", game, "--games", str(games), *options,
        *(f"level:{level}" for level in levels),
    )
    if result.returncode != 0:
        sys.exit(f"{game} {' '.join(options)}: exit status {result.returncode}\n{result.stderr}")
    summary: dict[str, Any] = json_lines(result.stdout)[-1]
    return summary


def count_faults() -> None:
    summaries = [
        duel(game, GAMES // len(RULE_SETS), (8, 1 + index % 7), "--size", str(size),
             "--opening", opening, "--time", SECONDS, "--grace", GRACE, "--seed", str(index + 1))
        for index, (game, size, opening) in enumerate(RULE_SETS)
    ]
    engines = [engine for summary in summaries for engine in summary["engines"]]
    faults = ", ".join(
        f"{sum(engine[fault] for engine in engines)} {fault.replace('_', ' ')}"
        for fault in ("illegal_moves", "crashes", "time_losses")
    )
    print_row(
        f"{sum(summary['games'] for summary in summaries):,} games in {len(RULE_SETS)} rule sets",
        "no illegal move, crash or time loss",
        f"{faults}; the slowest of {sum(engine['moves'] for engine in engines):,} moves took "
        f"{max(engine['slowest'] for engine in engines):.3f} s",
    )


def climb_levels() -> None:
    for game in ("connect6", "pente"):
        scores = (
            duel(game, LADDER_GAMES, (level, level - 1), "--time", "0.1", "--seed", "1")["score"]
            for level in range(2, 9)
        )
        print_row(f"{game}: levels 2 to 8, each against the one below", "65% to 90%",
                  ", ".join(f"{score:.0%}" for score in scores))


def main() -> None:
    parts = {"faults": count_faults, "levels": climb_levels}
    print_heading()
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
