"""What the network benchmarks share."""

import math
import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from harness.lan import Host, Lan


@contextmanager
def lan_of(size: int) -> Iterator[list[Host]]:
    """Profiles go in the temporary folder, which should be on a real disk."""
    folder = Path(tempfile.mkdtemp(prefix="parlour-"))
    lan = Lan(folder, size)
    try:
        yield lan.hosts
    finally:
        lan.down()
        shutil.rmtree(folder, ignore_errors=True)


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[math.ceil(share * len(samples)) - 1]


def since(start: float) -> float:
    return time.monotonic() - start


def print_heading() -> None:
    print("| Measure | Target | Measured |\n| --- | --- | --- |", flush=True)


def print_row(measure: str, target: str, measured: str) -> None:
    print(f"| {measure} | {target} | {measured} |", flush=True)


def spread(samples: Sequence[float], digits: int = 2) -> str:
    return (
        f"median {percentile(samples, 0.5):.{digits}f} s, "
        f"worst {max(samples):.{digits}f} s of {len(samples)}"
    )


def scattered_points(size: int) -> list[str]:
    """Every point of a Gomoku board, in an order that makes no more than two in a row."""
    points: tuple[list[str], list[str]] = ([], [])
    for row in range(size):
        for column in range(size):
            points[(column // 2 + row) % 2].append(f"{chr(ord('a') + column)}{row + 1}")
    moves = [point for turn in zip(*points) for point in turn]
    return moves + points[0][len(points[1]):]
