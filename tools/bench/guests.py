"""Thirty guests of one host, without browsers: `guests.py [moves | swiss]`."""

import random
import re
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from subprocess import PIPE
from urllib.parse import urlsplit

from _common import lan_of, percentile, print_heading, print_row, scattered_points, since
from harness.client import Client
from harness.lan import Host
from peer.sockets import Sockets
from web.guests import invite
from web.wire import Guest, Message

GUESTS = 30
ROUNDS = 5
GAMES = 2
THINKING = 0.04

# Asks for the page on 50 connections as fast as it is answered, and says when it has been slowed.
FLOOD = """
import http.client, sys, threading
def ask():
    connection = http.client.HTTPConnection(sys.argv[1])
    while True:
        connection.request("GET", "/")
        response = connection.getresponse()
        response.read()
        if response.status == 429:
            print(".", end="", flush=True)
for _ in range(50):
    threading.Thread(target=ask).start()
"""


def memory_in_mib(pid: int) -> float:
    """Of a process and all that it has started, with shared pages counted once."""
    size = int(re.findall(r"\bPss:\s*(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[0])
    children = [
        int(child)
        for task in Path(f"/proc/{pid}/task").glob("*/children")
        for child in task.read_text().split()
    ]
    return size / 1024 + sum(map(memory_in_mib, children))


def board(guest: Guest) -> Message:
    return dict((guest.screen.get("play") or {}).get("board") or {})


def move(guest: Guest, turn: Message, point: str) -> Message:
    return guest.request({"command": turn["command"], "arguments": [point, turn["moment"]]})


def time_moves(black: Guest, white: Guest) -> list[float]:
    """From sending a move until the other guest has opened the snapshot that shows it."""
    black.command("challenge", "Guest 1", "gomoku colour=black")
    white.until(lambda: '"accept"' in white.text(), "a challenge")
    white.command("accept", "Guest 0")
    times = []
    for ply, point in enumerate(scattered_points(15)[:200]):
        mover, other = (white, black) if ply % 2 else (black, white)
        turn = mover.until(lambda: board(mover).get("turn"), "a turn")
        time.sleep(THINKING)
        started, first = time.monotonic(), len(other.messages)
        move(mover, turn, point)
        other.until(lambda: board(other).get("turn"), "the move")
        arrivals = (each for each in other.messages[first:] if "play" in each.get("snapshot", ()))
        times.append(1000 * (next(arrivals)["at"] - started))
    black.command("resign")
    white.until(lambda: white.screen["play"]["over"], "the end")
    return times


@contextmanager
def flood(machine: Host, url: str) -> Iterator[None]:
    with machine.start(sys.executable, "-c", FLOOD, urlsplit(url).netloc, stdout=PIPE) as flooder:
        try:
            assert flooder.stdout and flooder.stdout.read(1)
            yield
            assert flooder.poll() is None
        finally:
            flooder.kill()


def report_moves(measure: str, guests: list[Guest], games: int) -> None:
    times = [taken for _ in range(games) for taken in time_moves(*guests[:2])]
    print_row(
        measure, "30 ms",
        f"{percentile(times, 0.99):.1f} ms (median {percentile(times, 0.5):.1f} ms, "
        f"worst {max(times):.1f} ms of {len(times)})",
    )


def play_at_random(guest: Guest, seed: int, over: threading.Event) -> int:
    dice, moves = random.Random(seed), 0
    while not over.wait(dice.uniform(0.2, 0.6)):
        shown = board(guest)
        if turn := shown.get("turn"):
            legal = [point for point, mark in enumerate(turn["legal"]) if mark == "y"]
            row, column = divmod(dice.choice(legal), shown["size"])
            moves += "answer" in move(guest, turn, shown["columns"][column] + shown["rows"][row])
    return moves


def run_swiss(host: Client, guests: list[Guest], alone: float) -> None:
    host.send(f'/tournament create "Class" reversi format=swiss rounds={ROUNDS} clock=5+3')
    for guest in guests:
        guest.local("page", "lobby")
        guest.expect("Open for entries")
        guest.command("tournament join", "Class")
    host.expect("tournament", lambda event: len(event["standings"]) == GUESTS)
    host.send("/tournament start")

    started, peak, over = time.monotonic(), 0.0, threading.Event()
    with ThreadPoolExecutor(GUESTS) as pool:
        players = [pool.submit(play_at_random, one, n, over) for n, one in enumerate(guests)]
        try:
            while not host.seen("tournament", state="finished"):
                assert since(started) < 900 and not any(player.done() for player in players)
                peak = max(peak, memory_in_mib(host.process.pid))
                time.sleep(1)
        finally:
            over.set()
            moves = sum(player.result() for player in players)
    standings = host.seen("tournament")[-1]["standings"]
    games = sum(row["wins"] + row["draws"] + row["losses"] for row in standings) // 2
    print_row(
        f"{GUESTS} guests play a Swiss of {ROUNDS} rounds", "all finish",
        f"{games} games and {moves:,} moves in {since(started):.0f} s; "
        f"{len(host.seen('peer', state='left'))} links dropped",
    )
    print_row("Memory that they add to the host, at its peak", "100 MiB", f"{peak - alone:.1f} MiB")


def main() -> None:
    parts = sys.argv[1:] or ["moves", "swiss"]
    print_heading()
    with lan_of(3) as hosts, closing(Sockets(hosts[1])) as phones:
        host = Client(hosts[0], "Teacher")
        alone = memory_in_mib(host.process.pid)
        url = invite(host)
        guests = [Guest(phones, url) for _ in range(GUESTS)]
        for number, guest in enumerate(guests):
            assert guest.join(f"Guest {number}")["type"] == "welcome"
        for guest in guests:
            guest.expect(*(f'"Guest {number}"' for number in range(GUESTS)))
        if "moves" in parts:
            report_moves("A move reaches another guest, 99th percentile", guests, GAMES)
            with flood(hosts[2], url):
                report_moves("The same, while a machine floods the server", guests, GAMES // 2)
        if "swiss" in parts:
            run_swiss(host, guests, alone)
        for guest in guests:
            guest.close()
        host.quit()


if __name__ == "__main__":
    main()
