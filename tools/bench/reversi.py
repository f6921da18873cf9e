"""The Reversi engine beside its peers. A peer that is not given is left out.

    reversi.py [--edax PATH] [--ntest PATH] [--rhino PATH] [ROW...]

Without a ROW, it runs those that take under a minute or so.
"""

import argparse
import functools
import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from _common import print_heading, print_row, since
from harness.paths import CLI, DATA

FFO_FILES = ("fforum-1-19.obf", "fforum-20-39.obf", "fforum-40-59.obf")
OPENINGS = DATA / "reversi" / "openings" / "openingslarge.txt"
MOVE_SECONDS = 0.1
PERFT_DEPTH = 12
PERFT_LEAVES = 1939886636

Json = dict[str, Any]
Options = argparse.Namespace


def cli(*arguments: object, text: str | None = None) -> list[str]:
    command = [str(CLI), *map(str, arguments)]
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout.splitlines()


class Talker:
    """A program that takes lines and answers in lines."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def ask(self, lines: str, answer: str) -> re.Match[str]:
        assert self.process.stdin and self.process.stdout
        print(lines, file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if found := re.match(answer, line):
                return found
        sys.exit(f"{self.process.args!r} ended without an answer to {lines!r}")


@contextmanager
def talking_to(program: Path, *arguments: str) -> Iterator[Talker]:
    """Peers look for their data in their own folder."""
    with subprocess.Popen(
        [program.resolve(), *arguments], cwd=program.parent, text=True,
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
    ) as process:
        try:
            yield Talker(process)
        finally:
            process.kill()


def perft(options: Options) -> None:
    start = time.monotonic()
    leaves = int(cli("perft", "--game", "reversi", "--depth", PERFT_DEPTH)[-1])
    measured = f"{since(start):.2f} s" + ("" if leaves == PERFT_LEAVES else ", WRONG")
    if options.edax:
        with talking_to(options.edax, "-n", "1", "-book-usage", "off") as edax:
            # It counts each depth in turn, and times each by itself.
            found = edax.ask(f"perft {PERFT_DEPTH}", rf" +{PERFT_DEPTH},.* (\d+):(\d+\.\d+),")
        measured += f"; Edax {int(found[1]) * 60 + float(found[2]):.2f} s"
    print_row(f"perft {PERFT_DEPTH}, one thread", "faster than Edax", measured)


def ffo_lines(first: int, last: int) -> list[str]:
    texts = [(DATA / "reversi" / "ffo" / name).read_text() for name in FFO_FILES]
    return [line for text in texts for line in text.splitlines() if line.strip()][first - 1:last]


def best_score(line: str) -> int:
    return int(line.split(";")[1].split(":")[1])


@functools.cache
def solutions(first: int, last: int, threads: int) -> list[Json]:
    lines = ffo_lines(first, last)
    printed = cli("solve", "--json", "--threads", threads, "/dev/stdin", text="\n".join(lines))
    results = [json.loads(result) for result in printed]
    for line, result in zip(lines, results, strict=True):
        answer = f" {result['move'].upper()}:{result['score']:+d};"
        result["right"] = result["score"] == best_score(line) and answer in line
    return results


def total(results: list[Json], field: str) -> float:
    return float(sum(result[field] for result in results))


def effort(results: list[Json]) -> str:
    return (
        f"{total(results, 'right'):.0f} of {len(results)} right, "
        f"{total(results, 'seconds'):.1f} s, {total(results, 'nodes') / 1e6:,.0f} million nodes"
    )


def ntest_solving_seconds(program: Path, lines: list[str]) -> float:
    with talking_to(program, "x") as ntest:
        ntest.ask("nboard 2\nset depth 60\nping 1", "pong")
        start = time.monotonic()
        for line in lines:
            board = line[:66].replace("X", "*")
            game = f"(;GM[Othello]PC[]PB[a]PW[b]RE[?]TI[15:00]TY[8]BO[8 {board}];)"
            found = ntest.ask(f"set game {game}\ngo", r"=== \w\w(?:/([-.\d]*))?")
            if float(found[1] or 0) != best_score(line):
                sys.exit(f"Ntest did not solve {line}")
        return since(start)


def ffo_40(options: Options) -> None:
    measured = effort(solutions(40, 44, 1))
    if options.ntest:
        measured += f"; Ntest {ntest_solving_seconds(options.ntest, ffo_lines(40, 44)):.1f} s"
    print_row("FFO 40–44, one thread", "5 s, 200 million nodes, no slower than Ntest", measured)


def ffo_45(options: Options) -> None:
    print_row("FFO 45–49, one thread", "30 s", effort(solutions(45, 49, 1)))


def ffo_all(options: Options) -> None:
    parts = ((1, 39), (40, 44), (45, 49), (50, 59))
    results = [result for first, last in parts for result in solutions(first, last, 1)]
    print_row("FFO 1–59, exact score and a best move", "all", effort(results))


def threads(options: Options) -> None:
    one, two = (solutions(40, 44, count) + solutions(45, 49, count) for count in (1, 2))
    gain = total(one, "seconds") / total(two, "seconds")
    print_row("Two threads against one, FFO 40–49", "1.6×", f"{gain:.2f}× ({effort(two)})")


def duel(games: int, *arguments: object) -> str:
    summary = json.loads(cli("duel", "--game", "reversi", "--json", "--games", games, "--time",
                             MOVE_SECONDS, "--openings", OPENINGS, "--seed", 1, *arguments)[-1])
    sides = summary["engines"]
    times = " against ".join(f"{side['seconds'] / side['moves']:.3f} s" for side in sides)
    faults = sum(side[kind] for side in sides
                 for kind in ("illegal_moves", "crashes", "time_losses"))
    return (
        f"{summary['score']:.1%} ± {100 * summary['score_error']:.0f} "
        f"(+{summary['wins']} ={summary['draws']} −{summary['losses']}), "
        f"{times} a move" + (f", {faults} FORFEITS" if faults else "")
    )


def rhino(options: Options) -> None:
    if options.rhino:
        measured = duel(options.games, "level:8", f"gtp:{options.rhino} -l 4")
        print_row(f"{options.games} games against GRhino level 4", "90%", measured)


def ntest(options: Options) -> None:
    if options.ntest:
        depth = options.ntest_depth
        measured = duel(options.games, "--depth", depth, "level:8", f"nboard:{options.ntest} x")
        print_row(f"{options.games} games against Ntest at depth {depth}", "50%", measured)


def levels(options: Options) -> None:
    for level in range(2, 9):
        games = options.games * (1 if level >= 7 else 10)
        measured = duel(games, f"level:{level}", f"level:{level - 1}")
        print_row(f"Level {level} against level {level - 1}", "65% to 90%", measured)


def median_seconds(*arguments: object) -> float:
    def once() -> float:
        start = time.monotonic()
        cli(*arguments)
        return since(start)

    return statistics.median(once() for _ in range(21))


def footprint(options: Options) -> None:
    with talking_to(CLI, "engine", "--protocol", "gtp", "--level", "3") as engine:
        for colour in "bw" * 40:
            engine.ask(f"genmove {colour}", "=")
        status = Path(f"/proc/{engine.process.pid}/status").read_text()
    peak = int(status.split("VmHWM:")[1].split()[0]) / 1024
    print_row("Peak memory in a game at the default level", "64 MiB", f"{peak:.1f} MiB")

    position = ("--game", "reversi", "--moves", "f5")
    opening = (median_seconds("analyse", *position, "--time", 1, "--depth", 1, "--threads", 1)
               - median_seconds("position", *position))
    print_row("Opening the engine, at its first move", "", f"{opening * 1000:.0f} ms")


ROWS: dict[str, Callable[[Options], None]] = {
    "perft": perft, "ffo-40": ffo_40, "ffo-45": ffo_45, "threads": threads, "ffo": ffo_all,
    "rhino": rhino, "ntest": ntest, "levels": levels, "footprint": footprint,
}
QUICK_ROWS = ["perft", "ffo-40", "ffo-45", "threads", "footprint"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    for peer in ("edax", "ntest", "rhino"):
        parser.add_argument(f"--{peer}", type=Path, metavar="PATH")
    parser.add_argument("--ntest-depth", type=int, default=16, metavar="N",
                        help="NBoard gives it no time: choose the depth that takes it 0.1 s a move")
    parser.add_argument("--games", type=int, default=100, metavar="N")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(["all", *ROWS]))
    options = parser.parse_args()
    rows = list(ROWS) if options.rows == ["all"] else options.rows or QUICK_ROWS
    if unknown := set(rows) - set(ROWS):
        parser.error(f"there is no row called {', '.join(sorted(unknown))}")
    if not OPENINGS.exists():
        print(f"Skipped: {OPENINGS} is absent. Set PARLOUR_TEST_DATA.")
        return

    print_heading()
    for row in rows:
        ROWS[row](options)


if __name__ == "__main__":
    main()
