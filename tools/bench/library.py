"""Times imports and searches of a library of 100,000 games.

A search's time is that of a whole `parlour-cli` run: it starts, opens the database, finds every
game that matches as the window does, and reads and prints the first twenty.
"""

import itertools
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from _common import percentile, print_heading, print_row, scattered_points, since
from files import random_record
from harness.paths import CLI

GAMES = 100_000
RUNS = 5
GIVEN = "Ada Zoë Łukasz Søren María François Иван 明 Omar Ngọc Jürgen Hélène".split()
FAMILY = "Andersen Müller García Nguyễn 李 Петров Tanaka Dubois Kowalski Haddad Smith".split()
REGULAR = "Ever Present"  # plays every other game
PLAYERS = [
    "", "a", "e", "zoe", "MULLER", "nguyen 17", "李", "петров", "ever", "ever garcia", "a e r n",
    "nobody at all",
]
FILTERS: list[list[str]] = [
    [], ["--game", "reversi"], ["--game", "pente"], ["--result", "black"], ["--result", "loss"],
    ["--game", "gomoku", "--result", "white"],
]


def reversi_lines(chance: random.Random) -> Iterator[str]:
    while True:
        squares = [square for square in random_record(chance)[8:] if square]
        yield " ".join(f"{chr(ord('a') + square % 10 - 1)}{square // 10}" for square in squares)


def write_games(folder: Path) -> list[Path]:
    """Four in five are whole games of Reversi; the rest are Gomoku."""
    chance = random.Random(1)
    lines = list(itertools.islice(reversi_lines(chance), 100))
    points = [f"{point[0]}{chr(ord('a') + int(point[1:]) - 1)}" for point in scattered_points(15)]
    pgn, sgf = folder / "reversi.pgn", folder / "gomoku.sgf"
    with pgn.open("w") as reversi, sgf.open("w") as gomoku:
        for number in range(GAMES):
            black, white = (
                f"{chance.choice(GIVEN)} {chance.choice(FAMILY)} {chance.randrange(40)}"
                for _ in range(2)
            )
            white = REGULAR if number % 2 else white
            date = f"{chance.randint(1980, 2020)}-{chance.randint(1, 12):02}-{number % 28 + 1:02}"
            if number % 5:
                tags = {"Event": f"Game {number}", "Date": date, "Black": black, "White": white}
                reversi.writelines(f'[{tag} "{text}"]\n' for tag, text in tags.items())
                reversi.write(f"\n{chance.choice(lines)}\n\n")
            else:
                moves = "".join(f";{'BW'[i % 2]}[{points[i]}]" for i in range(20 + number % 40))
                gomoku.write(
                    f"(;GM[4]CA[UTF-8]SZ[15]EV[Game {number}]DT[{date}]PB[{black}]PW[{white}]"
                    f"RE[{chance.choice('BW')}+R]{moves})\n"
                )
    return [pgn, sgf]


def run(folder: Path, *words: str | Path) -> tuple[float, str]:
    env = os.environ | {"XDG_DATA_HOME": str(folder), "LC_ALL": "C.UTF-8"}
    start = time.monotonic()
    output = subprocess.check_output([CLI, *words], env=env, encoding="utf-8")
    return since(start), output


def milliseconds(folder: Path, *words: str) -> float:
    return 1000 * percentile([run(folder, *words)[0] for _ in range(RUNS)], 0.5)


def main() -> None:
    print_heading()
    with tempfile.TemporaryDirectory(prefix="parlour-") as name:
        folder = Path(name)
        files = write_games(folder)
        seconds, outcome = run(folder, "import", *files)
        if not outcome.startswith(f"{GAMES} games were added"):
            raise SystemExit(outcome)
        size = sum(path.stat().st_size for path in folder.rglob("parlour.db"))
        print_row(f"Import {GAMES:,} games", "", f"{seconds:.1f} s, {size / 1e6:.0f} MB on disk")

        searches = [["--player", player, *rest] for player in PLAYERS for rest in FILTERS]
        times = [milliseconds(folder, "games", "--limit", "20", *words) for words in searches]
        slowest = " ".join(searches[times.index(max(times))])
        print_row(
            f"Search {GAMES:,} games, {len(searches)} kinds of search", "at most 50 ms",
            f"median {percentile(times, 0.5):.0f} ms, worst {max(times):.0f} ms (`{slowest}`)",
        )
        print_row(
            f"The record of a player with {GAMES // 2:,} games", "",
            f"{milliseconds(folder, 'record', REGULAR):.0f} ms",
        )
        print_row("Import them again", "", f"{run(folder, 'import', *files)[0]:.1f} s")
        run(folder, "undo-import")
        print_row("Undo the import", "", f"{run(folder, 'undo-import')[0]:.1f} s")


if __name__ == "__main__":
    main()
