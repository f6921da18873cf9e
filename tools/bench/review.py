"""Times `parlour-cli review` on whole Reversi games between the computer's middle levels."""

import subprocess
import time
from typing import Any

from _common import print_heading, print_row, since, spread
from harness.offline import cli, json_lines
from harness.paths import CLI

GAMES, DISCS = 5, 60


def whole_game(level: int) -> str:
    """The moves of a game in which every square is filled."""
    while True:
        requests = "genmove black\ngenmove white\n" * DISCS
        answers = subprocess.run(
            [CLI, "engine", "--protocol", "gtp", "--level", str(level)],
            input=requests, capture_output=True, text=True, check=True,
        ).stdout.lower().split()
        points = [word for word in answers if len(word) == 2 and word[1].isdigit()]
        if len(points) == DISCS:
            return " ".join(points)


def main() -> None:
    times: list[float] = []
    exact: list[int] = []
    for number in range(GAMES):
        moves = whole_game(2 + number)
        start = time.monotonic()
        done = cli("review", "-", "--game", "reversi", "--json", stdin=moves)
        times.append(since(start))
        judged: list[Any] = json_lines(done.stdout)[0]["moves"]
        exact.append(sum(move["after"]["margin"] is not None for move in judged))
    print_heading()
    print_row(f"review of a {DISCS}-move Reversi game", "10 s", spread(times, 1))
    print_row("its last positions with exact values", "", f"{min(exact)} to {max(exact)}")


if __name__ == "__main__":
    main()
