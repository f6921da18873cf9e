"""The handshake, the room proof, frames, and the choice between two links."""

import os
import socket
from contextlib import suppress

import pytest
from dissononce.dh.keypair import KeyPair
from dissononce.dh.x25519.x25519 import X25519DH

from harness.games import GOMOKU_BLACK_WINS
from peer.identity import Identity
from peer.link import OPEN_LOBBY, LinkEnded, encode, room_key
from peer.records import ZEROS, Kind
from peer.steps import board, conclude, meet, peer_challenges, play, settle, told

# The neutral point, for which this signature fits every message unless small orders are refused.
NEUTRAL = "01" + "00" * 31
ANY_MESSAGE_SIGNATURE = NEUTRAL + "00" * 32


class ZeroCurve(X25519DH):
    """Makes one key all zeros, and carries on as a program that did not check would."""

    def __init__(self, which):
        super().__init__()
        self.zeroed = iter([which == "static", which == "ephemeral"])

    def generate_keypair(self):
        pair = super().generate_keypair()
        return KeyPair(self.create_public(ZEROS), pair.private) if next(self.zeroed) else pair

    def dh(self, keypair, publickey):
        return ZEROS if keypair.public.data == ZEROS else super().dh(keypair, publickey)


def open_link(py, ada, role, curve=None):
    return py.connect(ada, curve) if role == "dialler" else py.be_called(ada, curve)


def expect_nobody_met(ada, new_peer):
    """An honest peer is the first whom Ada sees."""
    honest = meet(new_peer("Honest"), ada)
    assert {event["id"] for event in ada.seen("peer")} == {honest.id}


BAD_HELLOS = {
    "a signature of another static key": lambda py, link: {
        "signature": py.identity.sign("parlour link", os.urandom(32)).hex()},
    "a signature under another prefix": lambda py, link: {
        "signature": py.identity.sign("parlour entry", link.static).hex()},
    "another player's key": lambda py, link: {"key": Identity().id},
    "an all-zero identity": lambda py, link: {"key": "00" * 32, "signature": "00" * 64},
    "an identity that signs everything": lambda py, link: {
        "key": NEUTRAL, "signature": ANY_MESSAGE_SIGNATURE},
    "version 0": lambda py, link: {"version": 0},
}


@pytest.mark.parametrize("role", ["dialler", "listener"])
@pytest.mark.parametrize("changes", BAD_HELLOS.values(), ids=list(BAD_HELLOS))
def test_a_handshake_that_proves_no_identity_ends_the_link(ada, new_peer, role, changes):
    py = new_peer()
    link = open_link(py, ada, role)
    with pytest.raises(LinkEnded):
        py.bring_up(link, **changes(py, link))
    assert not link.seen("room")
    if role == "listener":
        told(ada, py.sockets.host.address)
    expect_nobody_met(ada, new_peer)


@pytest.mark.parametrize("role", ["dialler", "listener"])
@pytest.mark.parametrize("which", ["ephemeral", "static"])
def test_an_all_zero_noise_key_ends_the_link(ada, new_peer, role, which):
    py = new_peer()
    link = open_link(py, ada, role, ZeroCurve(which))
    with pytest.raises(LinkEnded):
        py.bring_up(link)
    assert not link.seen("room")
    expect_nobody_met(ada, new_peer)


@pytest.fixture
def in_room(parlour, tmp_path):
    (tmp_path / "room").write_text("Blue Heron\n")
    return parlour("Ada", "--room-file", tmp_path / "room")


@pytest.mark.parametrize("guess", [None, "blue herons"], ids=["the open lobby", "another phrase"])
def test_a_dialler_from_another_room_learns_no_name_and_no_proof(in_room, new_peer, guess):
    py = new_peer()
    link = py.connect(in_room)
    link.handshake(py.hello(link))
    link.send("room", proof=link.proof(room_key(guess) if guess else OPEN_LOBBY, True))
    link.send("status", name="Py", status="free")
    link.expect_end()
    assert link.messages == [{"type": "bye", "reason": "room"}]
    assert "Ada" not in str(link.hello)
    in_room.quit()
    assert not in_room.seen("peer")


@pytest.mark.parametrize("version, typed", [(2, "“BLUE heron”"), (1, "Blue Heron")])
def test_each_version_proves_the_passphrase_in_its_own_way(in_room, new_peer, version, typed):
    py = new_peer(room=room_key(typed, version))
    py.bring_up(py.connect(in_room), version=version)
    py.link.send("chat", scope="lobby", text="hello")
    in_room.expect("chat", text="hello")


def test_an_older_program_in_a_room_that_differs_in_case_is_explained(in_room, new_peer):
    py = new_peer(room=room_key("blue heron", 1))
    with pytest.raises(LinkEnded):
        py.bring_up(py.connect(in_room), version=1)
    in_room.expect("warning", lambda event: "capital letters" in event["message"])


def test_a_listener_cannot_enter_a_room_by_echoing_the_proof(in_room, new_peer):
    py = new_peer()
    link = py.be_called(in_room)
    link.handshake(py.hello(link))
    link.send("room", proof=link.expect("room")["proof"])
    link.expect_end()
    told(in_room, "room")
    assert not in_room.seen("peer") and not link.seen("status")


def test_the_room_proof_cannot_be_skipped(in_room, new_peer):
    py = new_peer(identity=Identity.beside(in_room.id, lower=True))
    link = py.connect(in_room)
    link.handshake(py.hello(link))
    link.send("use", serial=1)
    link.send("status", name="Py", status="free")
    link.send("chat", scope="lobby", text="let me in")
    link.expect_end()
    in_room.quit()
    assert not in_room.seen("peer") and not in_room.seen("chat") and not link.seen("status")


def test_a_tampered_frame_ends_the_link_and_the_game_resumes_on_the_next(ada, py):
    game = peer_challenges(py, ada, "gomoku")
    message = encode({"type": "entry", "entry": game.forge(Kind.MOVE, "a1").hex()})
    with py.link.sending:
        sealed = py.link.seal(message)
        # Only the tag is changed, so the text would still be a good move.
        py.link.write(sealed[:-1] + bytes([sealed[-1] ^ 1]))
    py.link.expect_end()

    py.dial(ada)
    assert game.expect_sync()["heads"]["entries"] == [0, 0]
    game.sync()
    play(game, ada, GOMOKU_BLACK_WINS)
    conclude(game, ada, "board")


def test_a_replayed_frame_ends_the_link(ada, py):
    with py.link.sending:
        py.link.write(2 * py.link.seal(encode({"type": "chat", "scope": "lobby", "text": "once"})))
    py.link.expect_end()
    ada.expect("peer", id=py.id, state="left")
    assert len(ada.seen("chat", text="once")) == 1


def test_unknown_messages_fields_and_features_are_ignored(ada, new_peer):
    py = new_peer()
    link = py.bring_up(py.connect(ada), version=7, features=["holograms"], mood={"a": [1]})
    link.send("hologram", text="hello")
    link.send("status", name="Py", status="levitating", height=2.5)
    ada.expect("peer", id=py.id, status="dnd")
    link.send("status", name="Py", status="free")
    link.send("chat", scope="lobby", text="hello", font=None)
    ada.expect("chat", text="hello")
    game = peer_challenges(py, ada, "gomoku")
    link.send("entry", entry=game.forge(Kind.MOVE, "h8").hex(), flourish=True)
    ada.expect("move", action="h8")
    assert not ada.seen("error")


def test_known_messages_with_wrong_fields_are_dropped(ada, py):
    kinds = "status chat challenge accept propose cancel decline sync entry watch show unwatch"
    fields = "name status scope text commit terms nonce header signature signatures heads entry " \
        "match players play until run to stake"
    for kind in [*kinds.split(), "introduce", "more", "wait", "knock", "twin", "twin-seen"]:
        py.link.send(kind)
        for wrong in (None, -1, [], [[], {}], {"entries": [-1]}):
            py.link.send(kind, **dict.fromkeys(fields.split(), wrong))
    py.link.send("chat", scope="everywhere", text="hello")
    py.link.send("challenge", commit="abc", terms="reversi")
    settle(py, ada)
    assert len(ada.seen("chat")) == 2 and len(ada.seen("peer")) == 1 and not ada.seen("challenge")


@pytest.mark.parametrize("key", ["lower", "higher"])
def test_a_second_link_replaces_the_first_without_leaving(ada, new_peer, key):
    py = meet(new_peer(identity=Identity.beside(ada.id, key == "lower")), ada)
    game = peer_challenges(py, ada, "gomoku")
    play(game, ada, GOMOKU_BLACK_WINS[:4])
    first = py.link
    py.dial(ada)
    first.pinging = False
    first.send("entry", entry=game.forge(Kind.MOVE, "a1").hex())
    first.send("chat", scope="lobby", text="still counts")
    ada.expect("chat", text="still counts")
    # Parlour may have closed its own end already.
    with suppress(OSError):
        first.connection.shutdown(socket.SHUT_WR)
    first.expect_end()

    assert game.expect_sync(play=True)["heads"] == game.match.describe()["heads"]
    game.sync()
    play(game, ada, GOMOKU_BLACK_WINS[4:])
    conclude(game, ada, "board")
    assert board(ada) == GOMOKU_BLACK_WINS
    assert not ada.seen("peer", state="left") and len(ada.seen("peer", state="joined")) == 1


def test_a_link_with_a_lower_serial_does_not_replace_a_newer_one(ada, new_peer):
    py = new_peer(identity=Identity.beside(ada.id, lower=True))
    newer = py.bring_up(py.connect(ada), serial=5)
    older = py.connect(ada)
    with pytest.raises(LinkEnded):
        py.bring_up(older, serial=4)
    py.link = newer
    settle(py, ada)
    assert not ada.seen("peer", state="left")


@pytest.mark.parametrize("key", ["lower", "higher"])
def test_a_second_run_of_a_key_waits_until_the_first_has_gone(ada, new_peer, key):
    first = meet(new_peer(identity=Identity.beside(ada.id, key == "lower")), ada)
    second = new_peer("Second", identity=first.identity)
    link = second.connect(ada)
    link.handshake(second.hello(link))
    link.prove(second.room)
    if key == "lower":
        link.send("use", serial=1)
        link.send("status", name="Second", status="free")
    link.expect("twin-seen", run=first.run)
    first.link.expect("twin-seen", run=second.run)
    link.send("twin", to=first.run, stake="abcd")
    first.link.expect("twin", stake="abcd")
    settle(first, ada)
    assert not link.seen("status") and not ada.seen("peer", name="Second")

    first.close()
    link.expect("status")
    if key == "higher":
        link.send("status", name="Second", status="free")
    ada.expect("peer", name="Second")
    assert not ada.seen("peer", state="left")


def test_nobody_but_a_twin_can_make_parlour_give_up_its_key(ada, py):
    own_run = py.link.hello["run"]
    for run in (py.run, own_run):
        py.link.send("twin-seen", run=run)
        sealed = py.link.expect("twin", to=run)["stake"]
        for stake in (sealed, "ff" * (len(sealed) // 2), ""):
            py.link.send("twin", to=own_run, stake=stake, games=10**9)
    settle(py, ada)
    assert len(ada.seen("ready")) == 1


def test_parlour_says_goodbye(ada, py):
    ada.quit()
    py.link.expect_end()
    assert py.link.messages[-1] == {"type": "bye", "reason": "quit"}
