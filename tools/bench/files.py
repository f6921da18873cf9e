"""Times `parlour-cli show` on many Reversi games in each format and on a large tree, and on ten
times as much."""

import os
import random
import re
import struct
import subprocess
import tempfile
import time
from pathlib import Path

from _common import print_heading, print_row, scattered_points
from harness.paths import CLI

GAMES = 100_000
DIFFERENT_GAMES = 500
LARGEST_FILE = 2**30
RAYS = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1) if across or down]
SQUARES = [(column, row) for column in range(1, 9) for row in range(1, 9)]

Square = tuple[int, int]


def flips(board: dict[Square, bool], square: Square, black: bool) -> list[Square]:
    flipped: list[Square] = []
    for across, down in RAYS:
        run, at = [], (square[0] + across, square[1] + down)
        while board.get(at, black) != black:
            run.append(at)
            at = (at[0] + across, at[1] + down)
        if at in board:
            flipped += run
    return flipped


def random_record(chance: random.Random) -> bytes:
    """A whole game of random moves, as WTHOR stores it."""
    board = {(4, 4): False, (5, 5): False, (5, 4): True, (4, 5): True}
    moves, black, passes = bytearray(), True, 0
    while passes < 2:
        empty = [square for square in SQUARES if square not in board]
        chance.shuffle(empty)
        move = next((square for square in empty if flips(board, square, black)), None)
        if move:
            board.update(dict.fromkeys([move, *flips(board, move, black)], black))
            moves.append(10 * move[1] + move[0])
        passes = 0 if move else passes + 1
        black = not black
    return struct.pack("<3H2B60s", 0, 1, 2, sum(board.values()), 0, bytes(moves))


def wthor_header(games: int, names: int = 0) -> bytes:
    return struct.pack("<4BI2H4B", 20, 0, 1, 1, games, names, 2000, 8, 0, 0, 0)


def sample_games(folder: Path) -> dict[str, bytes]:
    """The same games in each format, ready to be repeated."""
    chance = random.Random(1)
    records = b"".join(random_record(chance) for _ in range(DIFFERENT_GAMES))
    names = struct.pack("20s20s20s", b"", b"First Player", b"Second Player")
    (folder / "WTHOR.JOU").write_bytes(wthor_header(0, 3) + names)
    source = folder / "sample.wtb"
    source.write_bytes(wthor_header(DIFFERENT_GAMES) + records)
    samples = {"wthor": records} | {
        name: subprocess.check_output(
            [CLI, "convert", source, "--to", name], stderr=subprocess.DEVNULL
        )
        for name in ("transcript", "pgn", "ggf", "sgf")
    }
    # As the GGS server writes it: an evaluation and a time on every move.
    noted = re.sub(rb"([BW]\[[a-h][1-8])\]", rb"\1/-2.35/16.20]", samples["ggf"])
    return samples | {"ggf with notes": noted}


def tree_levels(forks: int) -> list[list[int]]:
    """The points of each ply of a Renju book: ten at each fork, and then a line of nine."""
    names = scattered_points(15)
    points = [(15 - int(name[1:])) * 15 + ord(name[0]) - ord("a") for name in names]
    colours = [
        iter(sorted(points[first:-1:2], key=lambda at: abs(at // 15 - 7) + abs(at % 15 - 7)))
        for first in (0, 1)
    ]
    return [
        [next(colours[ply % 2]) for _ in range(10 if ply < forks else 1)]
        for ply in range(forks + 9)
    ]


def sgf_tree(levels: list[list[int]]) -> bytes:
    text = "C[A comment on every line]"
    for ply, points in reversed(list(enumerate(levels))):
        nodes = [f";{'BW'[ply % 2]}[{chr(97 + at % 15)}{chr(97 + at // 15)}]" for at in points]
        text = "".join(f"({node}{text})" for node in nodes) if nodes[1:] else nodes[0] + text
    return f"(;GM[4]SZ[15]RU[Renju]{text})".encode()


def renlib_tree(levels: list[list[int]]) -> bytes:
    sibling, leaf_with_comment = 0x80, 0x48
    data, flags = b"A comment on every line\0", leaf_with_comment
    for points in reversed(levels):
        data = b"".join(
            bytes([at // 15 * 16 + at % 15 + 1, flags | sibling * (at != points[-1])]) + data
            for at in points
        )
        flags = 0
    return b"\xffRenLib\xff\x03\x04" + b"\xff" * 10 + data


def measure(path: Path, games: int) -> str:
    with tempfile.TemporaryFile() as output:
        start = time.monotonic()
        # A warning, such as of a variation that was cut off, adds a line and fails the count.
        child = subprocess.Popen([CLI, "show", "--json", path], stdout=output, stderr=output)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.monotonic() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        if child.returncode or sum(1 for _ in output) != games:
            raise SystemExit(f"show did not list {games} games of {path.name}")
    busy, memory = usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6
    return f"{seconds:.2f} s, {busy:.2f} s of CPU, {memory:.0f} MB"


def main() -> None:
    print_heading()
    with tempfile.TemporaryDirectory(prefix="parlour-") as folder:
        path = Path(folder) / "games"
        for name, sample in sample_games(Path(folder)).items():
            for games, target in ((GAMES, "under 2 s"), (10 * GAMES, "linear")):
                if len(sample) * (games // DIFFERENT_GAMES) > LARGEST_FILE:
                    continue
                with path.open("wb") as file:
                    file.write(wthor_header(games) if name == "wthor" else b"")
                    file.writelines([sample] * (games // DIFFERENT_GAMES))
                print_row(
                    f"Read and check {games:,} games, {name} ({path.stat().st_size / 1e6:.0f} MB)",
                    target, measure(path, games),
                )
        # The small ones first, since a child's peak memory is never below this program's.
        for forks, target in ((5, "under 2 s"), (6, "linear")):
            for name, write in (("sgf", sgf_tree), ("renlib", renlib_tree)):
                path.write_bytes(write(tree_levels(forks)))
                nodes = sum(10**ply for ply in range(1, forks + 1)) + 9 * 10**forks
                print_row(
                    f"Open a tree of {nodes:,} nodes, {name} ({path.stat().st_size / 1e6:.0f} MB)",
                    target, measure(path, 1),
                )


if __name__ == "__main__":
    main()
