"""Stored games, signed records, and storage that fails."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from harness.client import PATIENCE
from harness.games import REVERSI_WIPEOUT, play, start_game

WITHOUT_ROOTS_POWERS = ("setpriv", "--bounding-set=-all")


def history(host):
    return [json.loads(line) for line in host.cli("history", "--json").stdout.splitlines()]


def play_to_the_end(ada, bo):
    match = start_game(ada, bo)
    play(ada, bo, REVERSI_WIPEOUT)
    for client in (ada, bo):
        client.expect("final", match=match)
    return match


def verify(host, text):
    path = host.home / "record.json"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return host.cli("verify", path, check=False)


def test_history_export_and_verify(pair):
    ada, bo = pair
    finished = play_to_the_end(ada, bo)
    unfinished = start_game(bo, ada, "gomoku")
    play(bo, ada, ["h8"])

    first, second = history(ada.host)
    assert first.items() >= {
        "match": finished, "game": "reversi", "size": 8, "black": "Ada", "white": "Bo",
        "start": None, "moves": REVERSI_WIPEOUT, "winner": "black", "standing": "final",
    }.items()
    assert (second["match"], second["moves"], second["winner"]) == (unfinished, ["h8"], None)
    assert "Ada – Bo  Ada won · 64–0" in bo.host.cli("history").stdout

    text = ada.host.cli("export", finished[:8]).stdout
    assert "result is final" in verify(bo.host, text).stdout
    assert verify(bo.host, text.replace("\n", "\r\n").encode("utf-8-sig")).returncode == 0
    assert "unfinished" in verify(bo.host, ada.host.cli("export", unfinished).stdout).stdout
    assert ada.host.cli("export", "zz", check=False).returncode == 1

    record = json.loads(text)
    entries = record["entries"]
    other_move = entries[0][:-132] + b"d3".hex() + entries[0][-128:]
    for change, cause in (
        ({"moves": ["d3", *REVERSI_WIPEOUT[1:]]}, "“moves” is not what the players signed"),
        ({"winner": "white"}, "“winner”"),
        ({"entries": [other_move, *entries[1:]]}, "Entry 1: The entry is forged"),
        ({"entries": entries[:-1]}, "“standing”"),
        ({"entries": entries[1:]}, "Entry 1"),
        ({"signatures": record["signatures"][::-1]}, "signature"),
        ({"version": 2}, "newer release"),
    ):
        result = verify(bo.host, json.dumps(record | change))
        assert result.returncode == 1 and cause in result.stderr


def test_tallies_and_private_chat_outlive_a_restart(pair, join):
    ada, bo = pair
    play_to_the_end(ada, bo)
    bo.send("/msg Ada it's 你好")
    ada.expect("chat")
    ada.kill()
    ada = join(ada.host, "Ada")
    ada.expect("peer", id=bo.id)
    ada.send("/who")
    assert "you lead 1–0" in ada.expect("reply")["message"]
    assert ada.ask("/history Bo") == "<Bo> it's 你好"


def make_newer(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 999")


def scramble(path):
    path.write_bytes(bytes(range(256)) * 16)


def change_a_digit(path):
    text = path.read_text()
    place = text.index("secret ") + 10
    path.write_text(text[:place] + ("1" if text[place] == "0" else "0") + text[place + 1:])


@pytest.mark.parametrize(
    "name, spoil, cause",
    [
        ("parlour.db", make_newer, "newer release"),
        ("parlour.db", scramble, "damaged"),
        ("identity.key", change_a_digit, "damaged"),
        ("identity.key", scramble, "temporary key"),
        ("settings.ini", scramble, "will not be saved"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(pair, join, name, spoil, cause):
    ada, bo = pair
    ada.quit()
    path = ada.host.profiles / "default" / name
    spoil(path)
    before = path.read_bytes()
    ada = join(ada.host, "Ada")
    message = ada.expect("error")["message"]
    assert cause in message and name in message
    ada.meet(bo)
    play_to_the_end(ada, bo)
    ada.quit(unsaved=cause if name == "parlour.db" else None)
    assert path.read_bytes() == before


def test_a_damaged_game_is_reported_and_the_others_are_still_listed(pair):
    ada, bo = pair
    matches = [play_to_the_end(ada, bo) for _ in range(2)]
    ada.quit()
    with closing(sqlite3.connect(ada.host.profiles / "default" / "parlour.db")) as database:
        database.execute("UPDATE entries SET bytes = x'00' WHERE game = 1 AND position = 3")
        database.commit()
    result = ada.host.cli("history", "--json", check=False)
    assert result.returncode == 1 and f"{matches[0][:8]} is damaged" in result.stderr
    assert json.loads(result.stdout)["match"] == matches[1]


def test_a_read_only_profile_keeps_its_key_and_its_games(pair, join):
    ada, bo = pair
    match = start_game(ada, bo)
    play(ada, bo, REVERSI_WIPEOUT[:2])
    ada.quit()
    folder = ada.host.profiles / "default"
    ada.host.run("chmod", "-R", "a-w", folder)
    again = join(ada.host, "Ada", wrapper=WITHOUT_ROOTS_POWERS)
    assert again.id == ada.id
    assert "nothing will be saved" in again.expect("error")["message"]
    again.expect("start", match=match)
    play(again, bo, REVERSI_WIPEOUT[2:], 3)
    again.expect("final")
    again.quit(unsaved="read-only")
    ada.host.run("chmod", "-R", "u+w", folder)


def small_disk(host):
    data = host.home / ".local" / "share"
    host.run("mount", "-n", "-t", "tmpfs", "-o", "size=2m", "tmpfs", data)
    return data / "filler"


def fill(host, filler):
    host.run("sh", "-c", f"cat /dev/zero > {filler}", check=False)


@pytest.mark.parametrize("full_at_start", [False, True])
def test_what_is_done_on_a_full_disk_is_saved_once_there_is_room(hosts, join, full_at_start):
    first, second = hosts(2)
    filler = small_disk(first)
    if full_at_start:
        fill(first, filler)
    ada, bo = join(first, "Ada"), join(second, "Bo")
    ada.meet(bo)
    fill(first, filler.with_name("rest") if full_at_start else filler)
    bo.send("/msg Ada keep this")
    ada.expect("chat")
    match = play_to_the_end(ada, bo)
    troubles = [event for event in ada.seen("error") if "parlour.db" in event["message"]]
    assert len(troubles) == 1 and "disk is full" in troubles[0]["message"]
    assert "you lead 1–0" in ada.seen("end")[0]["message"]

    first.run("rm", filler)
    deadline = time.monotonic() + PATIENCE
    while not first.cli("history", check=False).stdout.count("Ada won"):
        assert time.monotonic() < deadline
    (game,) = history(first)
    assert (game["match"], game["moves"], game["standing"]) == (match, REVERSI_WIPEOUT, "final")
    ada.quit()
    again = join(first, "Ada")
    assert again.id == ada.id
    assert again.ask("/history Bo") == "<Bo> keep this"


def test_quitting_with_an_unsaved_game_says_so_and_the_game_comes_back(hosts, join):
    first, second = hosts(2)
    filler = small_disk(first)
    ada, bo = join(first, "Ada"), join(second, "Bo")
    ada.meet(bo)
    fill(first, filler)
    match = play_to_the_end(ada, bo)
    ada.quit(unsaved="1 game or tournament could not be saved")

    first.run("rm", filler)
    ada = join(first, "Ada")
    ada.expect("notice", lambda event: "1 finished game" in event["message"])
    assert [game["match"] for game in history(first)] == [match]


def test_finished_games_come_back_unless_they_were_deleted(pair, join):
    ada, bo = pair
    deleted = play_to_the_end(ada, bo)
    ada.quit()
    ada.host.cli("delete", deleted)
    folder = ada.host.profiles / "default"
    old = (folder / "parlour.db").read_bytes()

    ada = join(ada.host, "Ada")
    ada.meet(bo)
    lost = [play_to_the_end(ada, bo), start_game(ada, bo, "gomoku")]
    play(ada, bo, [f"{column}{row}" for row in (1, 3, 5) for column in "abcdefghijkl"])
    ada.send("/resign")
    for client in (ada, bo):
        client.expect("final", match=lost[1])
    ada.quit()
    before = history(ada.host)
    (folder / "parlour.db").write_bytes(old)
    assert history(ada.host) == []

    ada = join(ada.host, "Ada")
    ada.expect("notice", lambda event: "2 finished games" in event["message"])
    assert {game["match"]: game for game in history(ada.host)} == dict(zip(lost, before))
    assert "level at 1–1" in ada.ask("/who")
