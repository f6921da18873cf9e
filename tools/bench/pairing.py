"""How long it takes to pair 127 and 128 players, round after round until no pairing is left, and
to work out ratings from 100,000 results in a database that is in memory."""

import subprocess
from collections import defaultdict

from _common import percentile, print_heading, print_row
from harness.paths import BUILD


def describe(times: list[float]) -> str:
    return f"median {percentile(times, 0.5):.1f} ms, worst {max(times):.1f} ms of {len(times)}"


def main() -> None:
    output = subprocess.check_output([BUILD / "tools" / "bench" / "pairing-times"], text=True)
    times = defaultdict(list)
    for line in output.splitlines():
        name, milliseconds = line.split()
        times[name].append(float(milliseconds))

    print_heading()
    print_row("Pairing a Swiss round", "under 100 ms", describe(times["swiss"]))
    print_row("Pairing a round of a round robin", "", describe(times["round-robin"]))
    print_row("Checking a round", "", describe(times["check"]))
    steps = times["ratings"]
    print_row("Rating 100,000 games", "", f"{sum(steps):.0f} ms, in steps: {describe(steps)}")


if __name__ == "__main__":
    main()
