"""A hundred players on ten hosts start together, meet, and play fifty games at once."""

import fcntl
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from _common import lan_of, print_heading, print_row, scattered_points, since
from harness.client import Client
from harness.games import play, start_game
from harness.lan import Host

HOSTS = 10
PLAYERS = 100
MOVES = scattered_points(9)


def peak_memory_in_mib(client: Client) -> float:
    status = Path(f"/proc/{client.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def wait_for_everyone(client: Client) -> float:
    met: set[str] = set()
    while len(met) < PLAYERS - 1:
        event = client.expect("peer", state="joined", timeout=120)
        met.add(event["id"])
    return float(event["at"])


def start_together(hosts: list[Host]) -> tuple[list[Client], float]:
    """Each client waits on its host for one lock, so that entering the host is not timed."""
    gate = hosts[0].lan.folder / "gate"
    with gate.open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        clients = [
            Client(hosts[n % HOSTS], f"Player {n}", wrapper=("flock", "-sF", gate), wait=False)
            for n in range(PLAYERS)
        ]
        for client in clients:
            while Path(f"/proc/{client.process.pid}/comm").read_text() != "flock\n":
                time.sleep(0.01)
        return clients, time.monotonic()


def play_one_game(black: Client, white: Client) -> str:
    match = start_game(black, white, "gomoku size=9")
    play(black, white, MOVES)
    for client in (black, white):
        client.expect("final", match=match)
    return match


def main() -> None:
    print_heading()
    with lan_of(HOSTS) as hosts:
        clients, started = start_together(hosts)
        for client in clients:
            client.wait_until_ready()
        met = max(wait_for_everyone(client) for client in clients) - started
        print_row("100 players on 10 hosts all see each other", "10 s", f"{met:.1f} s")

        started = time.monotonic()
        with ThreadPoolExecutor(PLAYERS // 2) as pool:
            matches = list(pool.map(play_one_game, clients[::2], clients[1::2]))
        playing = since(started)
        dropped = sum(len(client.seen("peer", state="left")) for client in clients)
        memory = max(peak_memory_in_mib(client) for client in clients)
        for client in clients:
            client.quit()

        stored = [
            json.loads(line)
            for host in hosts
            for line in host.cli("history", "--json").stdout.splitlines()
        ]
        whole = [game["match"] for game in stored if game["moves"] == MOVES]
        lost = sum(whole.count(match) != 2 for match in matches)
        print_row(
            "They then play 50 games at once",
            "none lost",
            f"{lost} lost, {dropped} links dropped; {len(MOVES) * len(matches):,} moves "
            f"in {playing:.1f} s",
        )
        print_row("Peak memory of the largest terminal client", "20 MiB", f"{memory:.1f} MiB")


if __name__ == "__main__":
    main()
