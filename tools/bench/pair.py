"""Two players: how soon they meet, how fast a move travels, and how soon each notices trouble."""

import random
import subprocess
import time

from _common import lan_of, percentile, print_heading, print_row, scattered_points, spread
from harness.client import Client
from harness.games import start_game
from harness.lan import Host

TRIALS = 10
GAMES = 10
SETTLING_SECONDS = 5  # Avahi holds back answers around its own first announcements


def empty_the_cache(host: Host) -> None:
    host.fault("avahi", "stop")
    host.fault("avahi", "start")
    time.sleep(1)


def time_bare_resolve(host: Host) -> float:
    started = time.monotonic()
    with host.start("avahi-browse", "-rp", "_parlour._tcp", stdout=subprocess.PIPE) as browser:
        assert browser.stdout
        next(line for line in browser.stdout if line.startswith(b"="))
        taken = time.monotonic() - started
        browser.kill()
    return taken


def measure_arrival_and_quitting(ada: Client, host: Host) -> None:
    bare, arrivals, departures = [], [], []
    for _ in range(TRIALS):
        empty_the_cache(host)
        bare.append(time_bare_resolve(host))
        empty_the_cache(host)
        bo = Client(host, "Bo")
        arrivals.append(bo.expect("peer", id=ada.id)["at"] - bo.started)
        ada.expect("peer", state="joined")
        asked = time.monotonic()
        bo.send("/quit")
        departures.append(ada.expect("peer", state="left")["at"] - asked)
        bo.quit()
    print_row("From start to seeing a player who is already there", "0.5 s", spread(arrivals))
    print_row("The same for a bare `avahi-browse -r`", "", spread(bare))
    print_row("A player who quits is gone", "0.2 s", spread(departures, 3))


def measure_moves(ada: Client, bo: Client) -> None:
    delays = []
    for _ in range(GAMES):
        start_game(ada, bo, "gomoku")
        for ply, point in enumerate(scattered_points(15), 1):
            mover, other = (ada, bo) if ply % 2 else (bo, ada)
            time.sleep(0.005)  # so that both have gone idle
            typed = time.monotonic()
            mover.send(f"/move {point}")
            delays.append(other.expect("move", ply=ply)["at"] - typed)
            mover.expect("move", ply=ply)
        for client in (ada, bo):
            client.expect("final")
    median, p99, worst = (1000 * percentile(delays, share) for share in (0.5, 0.99, 1))
    print_row(
        "A move reaches the other board, 99th percentile",
        "5 ms",
        f"{p99:.1f} ms (median {median:.1f} ms, worst {worst:.1f} ms of {len(delays):,})",
    )


def measure_pulled_cables(ada: Client, bo: Client) -> None:
    gone, resumed = [], []
    moves = scattered_points(15)
    start_game(ada, bo, "gomoku")
    for trial in range(TRIALS):
        time.sleep(random.random())  # at any point between two pings
        pulled = time.monotonic()
        bo.host.fault("cut")
        gone.append(ada.expect("peer", state="left")["at"] - pulled)
        bo.expect("peer", state="left")
        if trial % 2:
            bo.host.run("ip", "address", "flush", "dev", "eth0")
            bo.host.run("ip", "address", "add", f"10.77.0.{100 + trial}/24", "dev", "eth0")
        (bo if trial % 2 else ada).send(f"/move {moves[trial]}")
        time.sleep(3 * random.random())
        mended = time.monotonic()
        bo.host.fault("mend")
        resumed.append(max(client.expect("start")["at"] for client in (ada, bo)) - mended)
        for client in (ada, bo):
            client.expect("move", ply=trial + 1)
    print_row("A player whose cable is pulled is gone", "12 s", spread(gone, 1))
    print_row("A game resumes once the link is back", "3 s", spread(resumed))


def main() -> None:
    random.seed(1)
    print_heading()
    with lan_of(2) as (first, second):
        ada = Client(first, "Ada")
        time.sleep(SETTLING_SECONDS)
        measure_arrival_and_quitting(ada, second)
        bo = Client(second, "Bo")
        ada.meet(bo)
        measure_moves(ada, bo)
        measure_pulled_cables(ada, bo)


if __name__ == "__main__":
    main()
