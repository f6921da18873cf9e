"""Each row of the protocol's table of limits, at the limit and one step over it."""

import socket
import time
from contextlib import suppress

import pytest

from harness import games
from harness.client import PATIENCE
from peer.identity import Identity
from peer.link import WINDOW, LinkEnded, encode, frame, read_frame, readable
from peer.match import Match
from peer.player import Game
from peer.records import Kind
from peer.steps import board, meet, peer_challenges, play, settle, told

# Whether a queue fills depends on how fast Parlour runs.
pytestmark = pytest.mark.plain_too

TAG = 16
STALL_SECONDS = 15
THIRD_MESSAGE_OVERHEAD = 64
PING = encode({"type": "ping"})
# The X25519 base point: a good first handshake message.
FIRST_MESSAGE = frame(bytes([9]) + bytes(31))


class GameInProgress:
    """Ada against Bo, which must not suffer from what a peer does to Ada."""

    def __init__(self, ada, bo):
        self.players = ada, bo
        self.ply = 0
        ada.meet(bo)
        games.start_game(ada, bo, "gomoku")
        self.play(2)

    def play(self, count):
        moves = games.GOMOKU_BLACK_WINS[self.ply:self.ply + count]
        games.play(*self.players, moves, self.ply + 1)
        self.ply += count

    def finish(self):
        self.play(len(games.GOMOKU_BLACK_WINS))
        for player, other in (self.players, self.players[::-1]):
            player.expect("end", winner="black")
            player.expect("final")
            assert not player.seen("peer", id=other.id, state="left")


@pytest.fixture
def other_game(ada, parlour):
    return GameInProgress(ada, parlour("Bo", "--connect", ada.address))


def padding(message, size):
    """The field that brings a message to exactly that many bytes."""
    return {"padding": "x" * (size - len(encode(message | {"padding": ""})))}


def chat_frame_of(size):
    message = {"type": "chat", "scope": "lobby", "text": "hello"}
    return encode(message | padding(message, size - TAG))


def chat_with(extra):
    return b'{"type":"chat","scope":"lobby","text":"hello",' + extra + b"}"


def nested(levels):
    return chat_with(b'"x":' + b"[" * (levels - 1) + b"]" * (levels - 1))


def hung_up(connection, seconds=0):
    return readable(connection, seconds) and not connection.recv(1)


BAD_FRAMES = {
    "a byte too long": chat_frame_of(16_385),
    "the longest possible": chat_frame_of(65_535),
    "nine levels": nested(9),
    "eight thousand levels": nested(8000),
    "a repeated key": chat_with(b'"text":"hello"'),
    "a stray byte": chat_with(b'"x":"\xff"'),
    "overlong UTF-8": chat_with(b'"x":"\xc0\xaf"'),
    "half a surrogate pair": chat_with(b'"x":"\\ud800"'),
    "two objects": 2 * chat_with(b'"x":1'),
    "an array": b"[" + chat_with(b'"x":1') + b"]",
    "no type": b'{"text":"hello"}',
    "a number for a type": b'{"type":1}',
    "nothing": b"",
}


def test_a_bad_frame_ends_its_link_and_no_other(ada, other_game, new_peer):
    for name, plaintext in BAD_FRAMES.items():
        py = meet(new_peer(name), ada)
        py.link.send_plaintext(plaintext)
        ada.expect("peer", name=name, state="left")
        py.link.expect_end()
    assert not ada.seen("chat")
    other_game.finish()


@pytest.mark.parametrize("plaintext", [chat_frame_of(16_384), nested(8)], ids=["size", "nesting"])
def test_a_frame_at_the_limit_is_read(ada, py, plaintext):
    py.link.send_plaintext(plaintext)
    ada.expect("chat", text="hello")


def test_a_handshake_frame_may_have_2048_bytes_and_no_more(ada, other_game, new_peer):
    def bring_up(size):
        py = new_peer()
        link = py.connect(ada)
        py.bring_up(link, **padding(py.hello(link), size - THIRD_MESSAGE_OVERHEAD))

    bring_up(2048)
    with pytest.raises(LinkEnded):
        bring_up(2049)
    other_game.finish()


def test_a_burst_within_the_limit_is_read(ada, py):
    py.link.send_plaintext(*[PING] * 950)
    settle(py, ada)


@pytest.mark.parametrize("kind, count", [("ping", 10_000), ("hologram", 10_000), ("meet", 900)])
def test_a_peer_that_floods_is_dropped_and_kept_out(ada, other_game, py, kind, count):
    py.link.send_plaintext(*[encode({"type": kind})] * count)
    other_game.play(2)
    py.link.expect("bye", reason="flood")
    py.link.expect_end()
    ada.expect("peer", id=py.id, state="left")
    with pytest.raises(LinkEnded):
        py.dial(ada)
    other_game.finish()


def paced_peer(new_peer, client):
    py = new_peer()
    py.bring_up(py.connect(client), features=["pace"])
    client.expect("peer", id=py.id, state="joined")
    return py


def test_a_peer_that_keeps_pace_is_slowed_and_never_dropped(ada, new_peer):
    py = paced_peer(new_peer, ada)
    for _ in range(130):  # 1,300 tokens
        py.link.send("meet")
    settle(py, ada)
    assert not ada.seen("peer", state="left")


def test_a_peer_that_only_says_it_keeps_pace_is_dropped(ada, new_peer):
    py = paced_peer(new_peer, ada)
    py.link.send_plaintext(*[encode({"type": "meet"})] * 900)
    py.link.expect("bye", reason="flood")


def test_parlour_sends_no_more_than_is_asked_for_and_the_rest_before_its_goodbye(ada, new_peer):
    py = paced_peer(new_peer, ada)
    py.link.granting = False
    for number in range(100):
        ada.send(f"/name Ada{number}")
    ada.expect("reply", lambda event: "Ada99" in event["message"])
    pings = len(py.link.seen("ping"))
    while len(py.link.seen("ping")) == pings:
        readable(py.link.connection, 0.1)
    assert len([m for m in py.link.messages if m["type"] not in ("room", "ping")]) == WINDOW

    ada.process.stdin.close()
    py.link.granting = True
    py.link.grant()
    py.link.expect_end()
    assert [status["name"] for status in py.link.seen("status")[1:]] == [
        f"Ada{number}" for number in range(100)]
    assert py.link.messages[-1] == {"type": "bye", "reason": "quit"}
    assert ada.process.wait(PATIENCE) == 0


def test_stalled_handshakes_and_silent_links_end_after_ten_seconds(ada, other_game, new_peer, py):
    began = time.monotonic()
    mute, halfway, trickle = (py.sockets.connect(ada) for _ in range(3))
    halfway.sendall(FIRST_MESSAGE)
    read_frame(halfway)
    undecided = new_peer(identity=Identity.beside(ada.id, lower=True))
    no_use = undecided.connect(ada)
    no_use.handshake(undecided.hello(no_use))
    no_use.prove(undecided.room)
    py.link.pinging = False
    py.link.send("ping")
    other_game.play(2)

    # At this pace the message would take 34 s, so progress must not extend the time allowed.
    bytes_left = iter(FIRST_MESSAGE[:-1])
    with suppress(ConnectionError):
        while not hung_up(trickle, 1):
            trickle.sendall(bytes([next(bytes_left)]))
    assert time.monotonic() - began >= 9
    assert hung_up(mute, PATIENCE) and hung_up(halfway, PATIENCE)
    no_use.expect_end()
    assert ada.expect("peer", id=py.id, state="left")["at"] - began >= 9
    other_game.finish()


def stall(sockets, client, source=None):
    """An unfinished handshake that the client has certainly counted."""
    connection = sockets.connect(client, source)
    connection.sendall(FIRST_MESSAGE)
    read_frame(connection)
    return connection


def test_the_81st_handshake_from_one_address_ends_the_oldest(ada, other_game, sockets, new_peer):
    stalled = [stall(sockets, ada) for _ in range(81)]
    assert hung_up(stalled[0], PATIENCE)
    assert not any(hung_up(connection) for connection in stalled[1:])
    meet(new_peer(), ada)
    other_game.finish()


def test_the_129th_handshake_ends_the_oldest(ada, other_game, sockets, new_peer):
    sources = [f"10.77.0.{number}" for number in range(101, 106)]
    for source in sources:
        sockets.host.run("ip", "address", "replace", f"{source}/24", "dev", "eth0")
    stalled = [stall(sockets, ada, sources[number % 5]) for number in range(129)]
    assert hung_up(stalled[0], PATIENCE)
    assert not any(hung_up(connection) for connection in stalled[1:])
    meet(new_peer(), ada)
    other_game.finish()


def knock_and_greet(sockets, client):
    """Only the last connection waits for an answer, so a busy machine outruns the limit too."""
    *knocks, last = (sockets.make() for _ in range(200))
    for connection in knocks:
        connection.connect((client.host.address, client.port))
        connection.close()
    last.connect((client.host.address, client.port))
    last.sendall(FIRST_MESSAGE)
    read_frame(last)


def test_a_storm_of_connections_is_turned_away(ada, other_game, sockets):
    # Bo's link took one of the 400.
    for _ in range(399):
        stall(sockets, ada).close()
    with pytest.raises((LinkEnded, ConnectionError)):
        for _ in range(25):
            knock_and_greet(sockets, ada)
    other_game.finish()


def test_the_257th_player_is_refused(ada, other_game, new_peer):
    for number in range(255):
        meet(new_peer(f"Py {number}"), ada)
    last = new_peer()
    link = last.connect(ada)
    with pytest.raises(LinkEnded):
        last.bring_up(link)
    link.expect("bye", reason="refused")
    assert not ada.seen("peer", id=last.id) and not ada.seen("peer", state="left")
    other_game.finish()


def play_and_take_back(game, client, times):
    """Adds two entries to the peer's log each time, and one to the client's."""
    for _ in range(times):
        game.sign(Kind.MOVE, "e5")
        game.sign(Kind.OFFER, "takeback:0")
        client.expect("offer", kind="takeback")
        client.send("/takeback")
        game.receive(Kind.AGREE, "takeback:0")
        client.expect("move", ply=1)
        client.expect("undo", ply=0)


def stop_reading(peer):
    peer.link.connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    peer.link.reading = False


def test_a_peer_that_stops_reading_is_dropped(ada, other_game, py):
    stop_reading(py)
    began = time.monotonic()
    # More than the kernel will hold, and less than the limit on unsent data.
    for _ in range(250):
        ada.send("/msg Py " + "\U0001f600" * 1000)
    other_game.play(2)
    ada.expect("error", lambda event: "stopped reading" in event["message"])
    assert ada.expect("peer", id=py.id, state="left")["at"] - began >= STALL_SECONDS - 1
    other_game.finish()


def test_a_watcher_that_asks_for_more_than_it_reads_is_dropped_at_once(ada, py, new_peer):
    game = peer_challenges(py, ada, "gomoku size=9")
    play_and_take_back(game, ada, 100)
    greedy = meet(new_peer("Greedy"), ada)
    stop_reading(greedy)
    began = time.monotonic()
    # Each answer has over 100 kB, and the requests stay within the burst.
    for _ in range(80):
        greedy.link.send("watch", match=game.match.id)
        greedy.link.send("unwatch", match=game.match.id)
    told(ada, "stopped reading")
    assert ada.expect("peer", id=greedy.id, state="left")["at"] - began < STALL_SECONDS
    play(game, ada, ["e5", "e6"])


def introduction(listener):
    host, port = listener.getsockname()
    return {"key": Identity().id, "host": host, "port": port}


def test_introductions_past_the_128th_are_ignored(ada, other_game, py, sockets):
    last, beyond, later = (sockets.listen() for _ in range(3))
    # One player, already linked, so that the limit on new introductions plays no part.
    players = [introduction(sockets.make()) | {"key": py.id}] * 127
    py.link.send("introduce", players=[*players, introduction(last), introduction(beyond)])
    assert readable(last, PATIENCE)
    py.link.send("introduce", players=[introduction(later)])
    assert readable(later, PATIENCE) and not readable(beyond)
    assert {event["name"] for event in ada.seen("peer")} == {"Bo", "Py"}
    other_game.finish()


def test_all_links_share_one_allowance_of_introductions(ada, py, new_peer, sockets):
    other = meet(new_peer("Other"), ada)
    listeners = [sockets.listen() for _ in range(200)]
    for peer, share in ((py, listeners[:100]), (other, listeners[100:])):
        peer.link.send("introduce", players=[introduction(listener) for listener in share])
        settle(peer, ada)

    # Each dial is hung up on, to make way for the next, until a later introduction has its turn.
    later, dialled = sockets.listen(), set()
    latecomer = introduction(later)
    deadline = time.monotonic() + PATIENCE
    while len(dialled) < 128 or not readable(later):
        assert time.monotonic() < deadline
        for listener in filter(readable, listeners):
            listener.accept()[0].close()
            dialled.add(listener)
        if len(dialled) >= 128:
            py.link.send("introduce", players=[latecomer])
        readable(later, 0.05)
    assert dialled == set(listeners[:128])


def test_an_introduction_outside_the_subnets_is_not_dialled(ada, other_game, py, sockets):
    sockets.host.run("ip", "address", "replace", "10.88.0.2/32", "dev", "eth0")
    outside, inside = sockets.listen("10.88.0.2"), sockets.listen()
    disguised = introduction(outside) | {"host": "::ffff:10.88.0.2"}
    py.link.send("introduce", players=[introduction(outside), disguised, introduction(inside)])
    assert readable(inside, PATIENCE)
    other_game.finish()
    assert not readable(outside)

    # It was not for want of a route.
    ada.send("/connect {}:{}".format(*outside.getsockname()))
    assert readable(outside, PATIENCE)


def test_a_log_stops_at_2048_entries(ada, py):
    game = peer_challenges(py, ada, "gomoku size=9")
    play_and_take_back(game, ada, 1024)
    game.sign(Kind.MOVE, "a1")
    told(ada, "full")
    assert "a1" not in board(ada)


def test_no_more_than_32_unfinished_matches_are_adopted(lan, join, new_peer):
    options = "Ada", "--discovery", "off", "--profile", "forgetful"
    ada = join(lan[0], *options)
    py = meet(new_peer(), ada)
    played = []
    for _ in range(33):
        played.append(game := peer_challenges(py, ada, "gomoku"))
        game.sign(Kind.ABORT)
        game.conclude()
    ada.quit()
    for database in (lan[0].profiles / "forgetful").glob("*.db*"):
        database.unlink()

    meet(py, ada := join(lan[0], *options))
    for game in played:
        Game(py, Match(game.match.header, game.match.signatures)).sync(play=False)
    settle(py, ada)
    answered = [sync["header"] for sync in py.link.seen("sync")]
    assert answered == [bytes(game.match.header).hex() for game in played[:32]]
