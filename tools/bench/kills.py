"""Two players play flat out, and one or both are killed at a random moment, 200 times over.

A game is lost if it does not resume, if it resumes without a move that either program had shown, or
if at the end either database lacks it or has a record that does not verify.
"""

import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor

from _common import lan_of, print_heading, print_row, scattered_points
from harness.client import Client
from harness.games import start_game
from harness.lan import Host

KILLS = 200
MOVES = scattered_points(15)
LONGEST_LIFE = 0.03  # seconds; a move takes about a millisecond


def keep_moving(client: Client, seat: int, ply: int, stop: threading.Event) -> None:
    """Plays each of this seat's moves as soon as it is due, until told to stop or killed."""
    try:
        while ply < len(MOVES) and not stop.is_set():
            if ply % 2 == seat:
                client.send(f"/move {MOVES[ply]}")
            ply = client.expect("move", ply=ply + 1, timeout=0.1)["ply"]
    except (AssertionError, OSError, ValueError):
        pass


def play_until_killed(clients: list[Client], ply: int) -> list[int]:
    """Returns the seats that were killed."""
    stop = threading.Event()
    victims = random.choice([[0], [1], [0, 1]])
    with ThreadPoolExecutor(2) as pool:
        for seat, client in enumerate(clients):
            pool.submit(keep_moving, client, seat, ply, stop)
        stop.wait(random.uniform(0, LONGEST_LIFE))
        for seat in victims:
            clients[seat].process.kill()
        stop.set()
    for seat in victims:
        clients[seat].kill()
    return victims


def stored_games(host: Host) -> dict[str, list[str]]:
    games = (json.loads(line) for line in host.cli("history", "--json").stdout.splitlines())
    return {game["match"]: game["moves"] for game in games}


def verifies(host: Host, match: str) -> bool:
    record = host.home / "record.json"
    record.write_text(host.cli("export", match).stdout)
    return host.cli("verify", record, check=False).returncode == 0


def main() -> None:
    random.seed(1)
    print_heading()
    with lan_of(2) as hosts:
        clients = [Client(host, name) for host, name in zip(hosts, ("Ada", "Bo"))]
        clients[0].meet(clients[1])
        shown: dict[str, int] = {}
        lost = set()
        match, ply = start_game(clients[0], clients[1], "gomoku"), 0
        for _ in range(KILLS):
            victims = play_until_killed(clients, ply)
            moves = [event for client in clients for event in client.seen("move", match=match)]
            shown[match] = max([ply, *(event["ply"] for event in moves)])
            for seat in victims:
                clients[seat] = Client(hosts[seat], clients[seat].name)
            ply = min(len(client.expect("start", match=match)["moves"]) for client in clients)
            if ply < shown[match]:
                lost.add(match)
            if ply > len(MOVES) - 80:  # so that no game ends while a player is dead
                clients[0].send("/resign")
                for client in clients:
                    client.expect("final", match=match)
                match, ply = start_game(clients[0], clients[1], "gomoku"), 0

        for host in hosts:
            games = stored_games(host)
            for match, count in shown.items():
                if games.get(match, [])[:count] != MOVES[:count] or not verifies(host, match):
                    lost.add(match)
        print_row(
            f"{KILLS} kills at random moments",
            "no game lost",
            f"{len(lost)} of {len(shown)} games lost, with {sum(shown.values()):,} moves",
        )


if __name__ == "__main__":
    main()
