"""A hundred players on ten hosts start together, meet, and play fifty games at once."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from _common import lan_of, print_heading, print_row, scattered_points, since
from harness.client import Client
from harness.games import play, start_game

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


def play_one_game(black: Client, white: Client) -> str:
    match = start_game(black, white, "gomoku size=9")
    play(black, white, MOVES)
    for client in (black, white):
        client.expect("final", match=match)
    return match


def main() -> None:
    print_heading()
    with lan_of(HOSTS) as hosts:
        started = time.monotonic()
        clients = [Client(hosts[n % HOSTS], f"Player {n}", wait=False) for n in range(PLAYERS)]
        launching = since(started)
        for client in clients:
            client.wait_until_ready()
        met = max(wait_for_everyone(client) for client in clients) - started
        print_row(
            "100 players on 10 hosts all see each other",
            "10 s",
            f"{met:.1f} s from the first start; the last started at {launching:.1f} s",
        )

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
