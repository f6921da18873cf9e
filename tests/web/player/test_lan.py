"""Guests as players on a LAN: whom they meet, what they obey, and what they are never told."""

import json
import sqlite3
from contextlib import ExitStack, closing

import pytest

from app.test_rooms import set_up_lab
from harness.client import PATIENCE
from link.lan.surroundings import eventually, move_to_other_subnet
from peer.sockets import Sockets
from web import wire


@pytest.fixture
def visit(join):
    """`visit(client, name)` brings a guest in, and waits until the host sees them as a player."""
    with ExitStack() as cleanup:

        def come(client, name, language="en"):
            client.send("/invite")
            sockets = cleanup.enter_context(closing(Sockets(client.host)))
            guest = wire.Guest(sockets, client.expect("invite")["url"], language)
            cleanup.callback(guest.close)
            assert guest.join(name)["type"] == "welcome"
            guest.seen_as = client.expect("peer", via=client.id, state="joined")
            guest.id = guest.seen_as["id"]
            return guest

        yield come


def sees(client, guest, host):
    client.expect("peer", id=guest.id, via=host.id, state="joined")


def refusal(guest, command, *arguments):
    return guest.request({"command": command, "arguments": list(arguments)})["error"]


def test_guests_meet_everyone_through_firewalls_with_no_daemon(hosts, join, visit):
    first, second = hosts(2)
    first.fault("avahi", "stop")
    first.fault("block")
    ada = join(first, "Ada")
    gus, gil = visit(ada, "Gus"), visit(ada, "Gil")
    bo = join(second, "Bo")
    hal = visit(bo, "Hal")
    sees(bo, gus, ada)
    sees(bo, gil, ada)
    sees(ada, hal, bo)
    gus.expect(gil.id, hal.id, bo.id, "Guest of Bo", "Guest of Ada")
    hal.expect(gus.id, gil.id, "Guest of Ada")

    gus.command("lobby", "/engine add gtp:true")
    bo.expect("chat", from_="Gus", text="/engine add gtp:true")
    gus.command("challenge", "Bo", "gomoku")
    bo.expect("challenge", id=gus.id)
    bo.send("/accept")
    bo.expect("start")
    gus.until(lambda: gus.screen.get("play"))
    gus.line.ask(type="forget")
    assert bo.expect("end")["reason"] == "abort"
    bo.expect("peer", id=gus.id, state="left")


def test_guests_follow_their_host_and_learn_nothing_of_it(hosts, join, visit):
    near, far = hosts(2)
    move_to_other_subnet(far)
    ada = join(near, "Ada", "--discovery", "off", "--listen", near.address)
    gus = visit(ada, "Gus")
    assert gus.seen_as["address"].startswith(f"{near.address}:")
    bo = join(far, "Bo", "--discovery", "off", "--connect", ada.address)
    ada.expect("stranger", id=bo.id)
    ada.send("/admit")
    sees(bo, gus, ada)

    ada.send("/room join red fox nine")
    bo.expect("peer", id=gus.id, state="left")
    sees(ada, gus, ada)
    bo.send("/room join red fox nine")
    sees(bo, gus, ada)
    ada.send("/name Ida")
    gus.expect(bo.id, "Ida")

    for page in ("tournament", "games", "chat", "lobby"):
        gus.local("page", page)
    for sheet in (["player", f"#{ada.id}"], ["player", f"#{bo.id}"], ["profile"]):
        gus.local(*sheet)
    gus.command("verify", "Bo")
    for line in (["room"], ["network"], ["who"], ["connect", bo.address], ["playon", "game.sgf"]):
        assert "Only the owner" in refusal(gus, *line)
    told = json.dumps(gus.messages)
    for secret in ("fox", "10.77.", "10.88.", f":{ada.port}", str(near.home)):
        assert secret not in told.replace('":', '" ')
    assert not ada.seen("error") and not bo.seen("stranger")


def test_a_guest_saves_a_record_that_verify_accepts(hosts, join, visit):
    (host,) = hosts(1)
    ada = join(host, "Ada", "--discovery", "off")
    gus = visit(ada, "Gus")
    gus.expect(ada.id)
    gus.command("challenge", "Ada", "gomoku colour=black")
    ada.expect("challenge", id=gus.id)
    ada.send("/accept")
    gus.until(lambda: ((gus.screen.get("play") or {}).get("board") or {}).get("turn"))
    gus.command("move", "h8")
    ada.expect("move")
    ada.send("/move h9")
    ada.expect("move")
    ada.send("/resign")
    gus.until(lambda: gus.screen["play"]["over"])

    gus.local("review-game")
    gus.expect("Save Signed Record…")
    record = gus.local("save-record")
    saved = host.home / record["name"]
    saved.write_text(record["text"], encoding="utf-8")
    verdict = host.cli("verify", saved).stdout
    assert "Gus was a guest of Ada" in verdict and "Every signature and move holds" in verdict


def test_guests_obey_the_lab_and_keep_to_their_own_folder(hosts, join, visit):
    (host,) = hosts(1)
    set_up_lab(host, "name = Desk of %u\nchat = games\nlocked = name\n")
    ada = join(host, None, "--discovery", "off", env={"LC_ALL": "C"})
    gus = visit(ada, "Gus", "de")
    assert "Gus" not in gus.seen_as["name"] and "Desk" not in gus.seen_as["name"]
    assert "Partien" in refusal(gus, "lobby", "hello")

    gus.command("local", "gomoku")
    gus.command("move", "h8")
    gus.command("close")
    assert host.cli("history").stdout == ""
    assert len(host.cli("players", "--json").stdout.splitlines()) == 1

    (database,) = (host.profiles.parent / "guests").rglob("parlour.db")
    with closing(sqlite3.connect(database, PATIENCE)) as filler:
        filler.execute("CREATE TABLE filler AS SELECT zeroblob(9000000)")
        eventually(lambda: filler.execute("PRAGMA wal_checkpoint").fetchall()
                   and database.stat().st_size > 9000000)
    assert refusal(gus, "local", "gomoku")
