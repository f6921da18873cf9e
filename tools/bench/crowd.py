"""A hundred players on ten hosts start together, meet, sit idle, and play fifty games at once.
Then a cable is pulled among them, and another in a lobby of thirty."""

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
SMALL_LOBBY = 30
MOVES = scattered_points(9)
SETTLING_SECONDS = 20
IDLE_SECONDS = 48  # three rounds of pings


def peak_memory_in_mib(client: Client) -> float:
    status = Path(f"/proc/{client.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def wait_for_everyone(client: Client, players: int = PLAYERS) -> float:
    met: set[str] = set()
    while len(met) < players - 1:
        event = client.expect("peer", state="joined", timeout=120)
        met.add(event["id"])
    return float(event["at"])


def start_together(hosts: list[Host], players: int = PLAYERS) -> tuple[list[Client], float]:
    """Each client waits on its host for one lock, so that entering the host is not timed."""
    gate = hosts[0].lan.folder / "gate"
    with gate.open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        clients = [
            Client(hosts[n % HOSTS], f"Player {n}", wrapper=("flock", "-sF", gate), wait=False)
            for n in range(players)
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


def packets_sent(client: Client) -> int:
    """By its whole host, of any kind and on any interface, the loopback included."""
    rows = Path(f"/proc/{client.process.pid}/net/dev").read_text().splitlines()[2:]
    return sum(int(row.split(":")[1].split()[9]) for row in rows)


def idle_packet_rates(clients: list[Client]) -> list[float]:
    """For each host, in packets a second for each player on it."""
    time.sleep(SETTLING_SECONDS)
    before, started = [packets_sent(client) for client in clients[:HOSTS]], time.monotonic()
    time.sleep(IDLE_SECONDS)
    return [
        (packets_sent(client) - count) / since(started) / (len(clients) / HOSTS)
        for client, count in zip(clients, before)
    ]


def pull_cable(host: Host, clients: list[Client]) -> dict[tuple[Client, Client], float]:
    """How long each player elsewhere takes to miss each on that host. All of those speak just
    before, which is the worst case."""
    gone = [client for client in clients if client.host is host]
    for client in gone:
        client.send("Is this cable loose?")
    for client in gone:
        clients[0].expect("chat", id=client.id)
    pulled = time.monotonic()
    host.fault("unplug")
    return {
        (client, other): client.expect("peer", id=other.id, state="left", timeout=60)["at"] - pulled
        for client in clients
        for other in gone
        if client.host is not host
    }


def measure_small_lobby() -> None:
    with lan_of(HOSTS) as hosts:
        clients, _ = start_together(hosts, SMALL_LOBBY)
        for client in clients:
            client.wait_until_ready()
            wait_for_everyone(client, SMALL_LOBBY)
        time.sleep(SETTLING_SECONDS / 4)
        noticed = max(pull_cable(hosts[-1], clients).values())
        print_row("A pulled cable is noticed by all of a lobby of 30", "12 s", f"{noticed:.1f} s")


def measure_crowd() -> None:
    with lan_of(HOSTS) as hosts:
        clients, started = start_together(hosts)
        for client in clients:
            client.wait_until_ready()
        met = max(wait_for_everyone(client) for client in clients) - started
        print_row("100 players on 10 hosts all see each other", "10 s", f"{met:.1f} s")

        rates = idle_packet_rates(clients)
        print_row(
            "Packets that each then sends while idle",
            "15 a second",
            f"{sum(rates) / HOSTS:.1f} a second; {max(rates):.1f} on the busiest host",
        )

        started = time.monotonic()
        with ThreadPoolExecutor(PLAYERS // 2) as pool:
            matches = list(pool.map(play_one_game, clients[::2], clients[1::2]))
        playing = since(started)
        dropped = sum(len(client.seen("peer", state="left")) for client in clients)
        memory = max(peak_memory_in_mib(client) for client in clients)

        opponents = clients[0], clients[HOSTS - 1]
        start_game(*opponents, "gomoku")
        time.sleep(SETTLING_SECONDS / 4)
        noticed = pull_cable(hosts[-1], clients)
        print_row(
            "A pulled cable among them is noticed by an opponent",
            "12 s",
            f"{noticed[opponents]:.1f} s; by everyone, {max(noticed.values()):.1f} s",
        )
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


def main() -> None:
    print_heading()
    measure_crowd()
    measure_small_lobby()


if __name__ == "__main__":
    main()
