"""A peer that runs a tournament from the protocol page, and then cheats."""

import base64
import json
import os
import struct

import pytest

from peer.identity import Identity, digest
from peer.steps import meet, settle, told

CREATE, ENTER, START, ROUND, RECORD, RULING, CLOSE, UNDO, NAME = 1, 2, 4, 5, 6, 8, 11, 12, 13


def text(words):
    return bytes([len(words.encode())]) + words.encode()


class Log:
    def __init__(self, peer, title="Cup"):
        self.peer, self.entries, self.head = peer, [], os.urandom(32)
        charter = text("gomoku format=swiss rounds=2")
        self.add(CREATE, peer.identity.key + text(peer.name) + text(title) + charter)
        self.id = self.head

    def add(self, kind, body=b"", signer=None):
        signed = struct.pack(">BI32sQIB", 2, len(self.entries), self.head, 0, 0, kind) + body
        self.head = digest(signed)
        signature = (signer or self.peer.identity).sign("parlour tournament", self.head)
        self.entries.append(signed + signature)

    def enter(self, identity, name, key=None):
        consent = identity.sign("parlour entrant", digest(self.id + b"\0" + text(name)))
        self.add(ENTER, (key or identity.key) + text(name) + b"\0" + consent + b"\1")

    def send(self, kind, **fields):
        self.peer.link.send(kind, id=self.id.hex(), **fields)

    def hand_over(self, age=0):
        self.send("tournament", length=len(self.entries), age=age, run=0)
        first = self.peer.link.expect("tournament-get", id=self.id.hex())["from"]
        entries = [base64.b64encode(entry).decode() for entry in self.entries[first:]]
        self.send("tournament-log", entries=entries, **{"from": first})


def test_parlour_joins_and_passes_the_log_on(ada, py, new_peer):
    log = Log(py)
    log.hand_over()
    ada.expect("tournament", title="Cup", state="open", standings=[])
    ada.send("/tournament join cup")
    consent = bytes.fromhex(py.link.expect("tournament-join", name="Ada")["signature"])
    log.add(ENTER, bytes.fromhex(ada.id) + text("Ada") + b"\0" + consent + b"\1")
    log.enter(py.identity, "Py")
    log.add(START, b"\2")
    log.add(ROUND, bytes([0, 1, 0, 1]))
    log.hand_over()
    py.link.expect("challenge", tournament=log.id.hex(), game=0)
    py.link.expect("tournament-report", game=0, doing="ready", reaches=True)

    log.add(RULING, b"\0\0\2")
    log.add(CLOSE)
    log.hand_over()
    standings = ada.expect("tournament", state="finished")["standings"]
    assert [row["points"] for row in standings] == [0.5, 0.5]

    log.add(UNDO, b"\0\0")
    log.add(NAME, b"\1" + text("Pie") + b"\1")
    log.hand_over()
    ada.expect("tournament", lambda event: [
        (row["name"], row["points"]) for row in event["standings"]] == [("Ada", 0), ("Pie", 0)])

    other = meet(new_peer("Other"), ada)
    other.link.expect("tournament", id=log.id.hex(), length=len(log.entries))
    other.link.send("tournament-get", id=log.id.hex(), **{"from": 0})
    passed_on = other.link.expect("tournament-log")["entries"]
    assert [base64.b64decode(entry) for entry in passed_on] == log.entries


def test_a_tournaments_age_hides_it_and_its_date_does_not(ada, py):
    old, new = Log(py, "Old"), Log(py, "New")
    for log, hours in ((old, 12), (new, 11)):
        log.add(CLOSE)
        log.hand_over(age=hours * 3600000)
    ada.expect("tournament", title="New")
    assert "Old" not in ada.ask("/tournament")


def test_parlour_takes_a_report_that_is_signed_and_relayed(ada, py, new_peer):
    ada.send("/tournament create Cup gomoku format=swiss rounds=1")
    tournament = py.link.expect("tournament")["id"]
    gone = meet(new_peer("Gone"), ada)
    for peer in (py, gone):
        subject = digest(bytes.fromhex(tournament) + b"\0" + text(peer.name))
        peer.link.send("tournament-join", id=tournament, name=peer.name,
                       signature=peer.identity.sign("parlour entrant", subject).hex())
    ada.expect("tournament", lambda event: len(event["standings"]) == 2)
    ada.send("/tournament start")
    ada.expect("tournament", pending=1)
    ada.send("/tournament remove Py")
    ada.send("/block Gone")
    ada.expect("peer", name="Gone", state="left")

    def relay(signer):
        report = json.dumps({"type": "tournament-report", "id": tournament, "game": 0,
                             "doing": "ready", "to": ada.id})
        signature = signer.sign("parlour relay", digest(report.encode()))
        py.link.send("tournament-relay", id=tournament, message=report, signature=signature.hex(),
                     to=ada.id, **{"from": gone.identity.key.hex()})

    # The game is Gone's as soon as they are reached.
    relay(py.identity)
    settle(py, ada)
    assert "Forfeit" not in ada.ask("/tournament pairings")
    relay(gone.identity)
    standings = ada.expect("tournament", state="finished")["standings"]
    assert [(row["name"], row["points"]) for row in standings] == [("Gone", 1), ("Py", 0)]


CHEATS = {
    "another signer": (lambda log, ada: log.add(CLOSE, signer=Identity()), "forged"),
    "an entry that Ada did not ask for": (
        lambda log, ada: log.enter(Identity(), "Ada", bytes.fromhex(ada.id)), "did not ask"),
    "a player paired twice": (lambda log, ada: log.add(ROUND, bytes([0, 1, 0, 0])), "Refused"),
    "a record that is none": (lambda log, ada: log.add(RECORD, os.urandom(400)), "header"),
    "an unknown kind": (lambda log, ada: log.add(99), "newer"),
}


@pytest.mark.parametrize("cheat, cause", CHEATS.values(), ids=list(CHEATS))
def test_the_log_stops_before_a_bad_entry(ada, py, cheat, cause):
    log = Log(py)
    for name in ("Bo", "Cy"):
        log.enter(Identity(), name)
    log.add(START, b"\2")
    cheat(log, ada)
    log.add(CLOSE)
    log.hand_over()
    told(ada, cause)
    news = ada.expect("tournament")
    assert (news["state"], news["round"], len(news["standings"])) == ("running", 0, 2)


def test_a_pairing_cannot_be_made_up_and_one_peer_cannot_fill_the_lobby(ada, py):
    logs = [Log(py, f"Cup {number}") for number in range(6)]
    for log in logs[:4]:
        log.hand_over()
    for log in logs[4:]:
        log.send("tournament", length=1)
    py.challenge("gomoku", tournament=logs[0].id.hex(), game=0)
    py.link.expect("decline", reason="busy")
    settle(py, ada)
    assert len(ada.ask("/tournament").splitlines()) == 4 == len(py.link.seen("tournament-get"))
    assert not ada.seen("challenge") and not ada.seen("start")
