"""Who is playing, where people share a login."""

import json
import re
import resource
import time

from harness.client import PATIENCE
from harness.games import REVERSI_WIPEOUT, play, start_game

MADE_UP = r"[A-Z][a-z]+ [A-Z][a-z]+ \d{3}"


def files_of(host):
    return {path: path.read_bytes() for path in host.home.rglob("*") if path.is_file()}


def players(host):
    return [json.loads(line) for line in host.cli("players", "--json").stdout.splitlines()]


def change(client, line):
    """Sends a command that changes the player, and returns the new one's id."""
    client.send(line)
    client.wait_until_ready()
    return client.id


def make_a_past(ada, bo):
    match = start_game(ada, bo)
    play(ada, bo, REVERSI_WIPEOUT)
    ada.expect("final")
    bo.send(f'/msg "{ada.name}" a secret')
    ada.expect("chat", text="a secret")
    return match


def test_the_accounts_name_is_not_used_until_it_is_chosen(hosts, join):
    first, second = hosts(2)
    first.run("sh", "-c", "echo 'root:x:0:0:Ada Lovelace,,,:/:/bin/sh' 1<>/etc/passwd")
    ada, bo = join(first, None), join(second, "Bo")
    assert re.fullmatch(MADE_UP, ada.name)
    assert "/name" in ada.expect("notice")["message"]
    ada.meet(bo)
    ada.quit()
    assert "Lovelace" not in str(bo.events)
    assert not any(b"Lovelace" in data for data in files_of(first).values())

    again = join(first, None)
    assert (again.name, again.id) == (ada.name, ada.id)
    again.meet(bo)
    again.send("/name Ada King")
    bo.expect("peer", id=ada.id, state="changed", name="Ada King")
    again.quit()
    named = join(first, None)
    assert (named.name, named.id) == ("Ada King", ada.id)
    named.quit()
    assert not named.seen("notice") and not bo.seen("notice")


def test_a_new_name_is_a_new_player_and_a_known_one_is_that_player(pair, join):
    ada, bo = pair
    host, match = ada.host, make_a_past(ada, bo)
    ada.quit()
    ben = join(host, "Ben")
    ben.meet(bo)
    assert ben.id != ada.id and "secret" not in ben.ask("/history Bo")
    ben.quit()
    assert [(p["profile"], p["name"], p["id"]) for p in players(host)] == [
        ("default", "Ada", ada.id), ("2", "Ben", ben.id)
    ]
    for profile, has_it in ("Ada", True), ("ben", False), ("2", False):
        for command in "games", "history":
            assert (match in host.cli(command, "--json", "--profile", profile).stdout) == has_it

    for name, options, wanted in (
        ("BEN", (), ben), ("Ada", (), ada), ("Benedict", ("--profile", "2"), ben), (None, (), ada),
    ):
        client = join(host, name, *options)
        assert client.id == wanted.id
        client.quit()
    assert [player["name"] for player in players(host)] == ["Ada", "Benedict"]


def test_a_bot_and_a_person_never_get_each_others_profile(hosts, join):
    (host,) = hosts(1)
    ids = []
    for options in ("--bot", 1), (), ("--bot", 1), ("--bot", 2), ():
        client = join(host, None, "--discovery", "off", *options)
        ids.append(client.id)
        client.send("/quit")
        client.quit()
    assert [ids.index(one) for one in ids] == [0, 1, 0, 3, 1]


def test_the_next_person_who_types_their_name_gets_nothing_of_the_last_ones(pair, join):
    ada, bo = pair
    make_a_past(ada, bo)
    ada.quit()
    desk = join(ada.host, None)
    desk.refused("/name Ben", "/player add Ben")
    # A line that was typed ahead is the next player's.
    ben = change(desk, "/player add Ben\n/sound off")
    assert ben != ada.id and desk.name == "Ben"
    desk.expect("reply", message="Sound is off.")
    desk.meet(bo)
    assert "secret" not in desk.ask("/history Bo")
    desk.refused("/name ada", "/player switch ada")
    desk.refused("/player rename Ada", "Another player on this computer is called Ada")
    desk.refused("/player add Ada", "Another player")
    desk.refused("/player switch Ben", "playing already")
    desk.refused("/player switch Cy", "Nobody on this computer")
    assert "Ada (default)" in desk.ask("/player")
    assert not bo.seen("peer", id=ada.id, name="Ben")

    assert change(desk, "/player switch Ada") == ada.id
    desk.expect("peer", id=bo.id, state="joined")
    assert desk.ask("/history Bo") == "<Bo> a secret"
    desk.ask("/player rename Ada King")
    bo.expect("peer", id=ada.id, name="Ada King")
    desk.name = "Ada King"
    start_game(desk, bo)
    desk.refused("/player switch Ben", "busy with a game")
    assert "sound" not in (ada.host.profiles / "default" / "settings.ini").read_text()


def test_clearing_and_removing_leave_nothing_on_disk(pair, join):
    ada, bo = pair
    host = ada.host
    make_a_past(ada, bo)
    bo.quit()
    ada.refused("/clear Cy", "conversations: Bo")
    ada.ask("/clear Bo")
    ada.refused("/clear Bo", "no private conversations")
    assert not any(b"a secret" in data for data in files_of(host).values())

    other = join(host, "Ben")
    ada.ask("/player remove Ben")
    ada.refused("/player confirm", "in use")
    other.quit()
    assert "1 game and 0 private conversations" in ada.ask("/player remove Ada")
    ada.ask("/player")
    ada.refused("/player confirm", "nothing to confirm")
    ada.ask("/player remove Ben")
    ada.ask("/player confirm")
    assert [path.name for path in host.profiles.iterdir()] == ["default"]
    ada.ask("/player remove Ada")
    change(ada, "/player confirm")
    assert ada.seen("ready")[-1]["profile"] is None
    assert not list(host.profiles.iterdir())


def test_a_visitor_stays_in_the_room_and_leaves_nothing_even_after_a_crash(pair, join):
    desk, bo = pair
    for client in pair:
        client.ask("/room join period three maths")
    ada = desk.id
    assert change(desk, "/player visitor") != ada
    before = files_of(desk.host)
    bo.expect("peer", id=desk.id, state="joined")
    desk.ask("/name Vi")
    desk.name = "Vi"
    bo.expect("peer", name="Vi")
    make_a_past(desk, bo)
    desk.ask("/sound off")
    assert resource.prlimit(desk.process.pid, resource.RLIMIT_CORE) == (0, 0)
    assert not desk.seen("error")
    desk.kill()
    assert files_of(desk.host) == before

    visitor = join(desk.host, "Ada", "--visitor")
    assert visitor.id != ada
    visitor.quit()
    assert files_of(desk.host) == before


def test_a_player_who_began_on_a_full_disk_is_kept_once_there_is_room(hosts, join):
    (host,) = hosts(1)
    data = host.home / ".local" / "share"
    host.run("mount", "-n", "-t", "tmpfs", "-o", "size=2m,nr_inodes=40", "tmpfs", data)
    fill = f"cat /dev/zero > {data}/f; for n in $(seq 40); do true > {data}/f$n; done"
    host.run("sh", "-c", fill, check=False)
    ada = join(host, "Ada", "--discovery", "off")
    ada.refused("/player visitor", "could not be saved")
    host.run("sh", "-c", f"rm {data}/f*")
    deadline = time.monotonic() + PATIENCE
    while [(one["name"], one["id"]) for one in players(host)] != [("Ada", ada.id)]:
        assert time.monotonic() < deadline
    assert players(host)[0]["running"]
