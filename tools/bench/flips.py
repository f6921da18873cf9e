"""How long a frame of the flip animation takes, with the board filling a 1920x1080 window.

Xvfb has no graphics card, so its share of the drawing is done in software, and is counted. The CPU
time is that of both programs, and is the figure to read on a busy machine.
"""

from contextlib import closing

from _common import percentile, print_heading, print_row
from desktop.display import Display
from desktop.driver import ENVIRONMENT
from harness.paths import BUILD

WIDTH, HEIGHT = 1920, 1080
CONDITIONS = ENVIRONMENT | {"NO_AT_BRIDGE": "1", "GDK_GL": "disable"}


def describe(times: list[float]) -> str:
    return (
        f"median {percentile(times, 0.5):.2f} ms, 99% within {percentile(times, 0.99):.2f} ms, "
        f"worst {max(times):.2f} ms of {len(times)}"
    )


def main() -> None:
    with closing(Display(WIDTH, HEIGHT)) as display:
        output = display.run(
            "env", *(f"{name}={value}" for name, value in CONDITIONS.items()),
            BUILD / "tools" / "bench" / "flip-frames", WIDTH, HEIGHT, display.process.pid,
            timeout=600,
        )
    frames = [[float(word) for word in line.split()] for line in output.splitlines()]
    print_heading()
    for measure, times in (
        (f"A frame of a flip at {WIDTH}×{HEIGHT}", [wall for _, wall, _ in frames]),
        ("The same in CPU time", [cpu for _, _, cpu in frames]),
        ("Only a move's first two frames, in CPU time", [cpu for n, _, cpu in frames if n < 2]),
    ):
        print_row(measure, "4 ms", describe(times))


if __name__ == "__main__":
    main()
