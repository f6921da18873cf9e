"""The peer as a watcher, and as the players whom Parlour watches."""

import pytest

from harness.games import GOMOKU_BLACK_WINS, play, start_game
from peer.match import Match
from peer.player import Game
from peer.records import Header, Kind
from peer.steps import board, meet, settle, told


@pytest.fixture
def bo(parlour, ada):
    client = parlour("Bo", "--connect", ada.address)
    client.meet(ada)
    return client


def test_a_watcher_gets_a_game_whose_every_signature_holds(ada, bo, new_peer):
    match_id = start_game(ada, bo, "gomoku")
    play(ada, bo, GOMOKU_BLACK_WINS[:4])
    py = meet(new_peer(), ada)
    assert (py.their_status["match"], py.their_status["opponent"]) == (match_id, bo.id)

    py.link.send("watch", match=match_id)
    show = py.link.expect("show")
    match = Match.from_message(show)
    assert (match.id, show["heads"]["entries"]) == (match_id, [2, 2])
    assert [key.hex() for key in match.header.keys] == [ada.id, bo.id]
    play(ada, bo, GOMOKU_BLACK_WINS[4:], first_ply=5)
    while not match.final:
        match.add(bytes.fromhex(py.link.expect("entry")["entry"]))
    assert (match.moves, match.winner) == (GOMOKU_BLACK_WINS, "black")


def test_a_private_game_is_not_shown_even_to_one_who_knows_its_id(ada, bo, new_peer):
    match_id = start_game(ada, bo, "gomoku private=yes")
    py = meet(new_peer(), ada)
    assert "match" not in py.their_status
    py.link.send("watch", match=match_id)
    py.link.expect("unwatch", match=match_id)
    play(ada, bo, ["h8"])
    settle(py, ada)
    assert not py.link.seen("show") and not py.link.seen("entry")


def test_a_watcher_cannot_move_for_a_player(ada, bo, py):
    match_id = start_game(ada, bo, "gomoku")
    py.link.send("watch", match=match_id)
    match = Match.from_message(py.link.expect("show"))
    for seat in (0, 1):
        for kind, argument in [(Kind.MOVE, "a1"), (Kind.RESIGN, "")]:
            forged = match.draft(seat, kind, argument).signed_by(py.identity)
            py.link.send("entry", entry=forged.hex())
    settle(py, ada)
    play(ada, bo, GOMOKU_BLACK_WINS)
    ada.expect("end", winner="black", reason="board")
    assert board(ada) == GOMOKU_BLACK_WINS


def test_parlour_checks_the_signatures_of_a_game_that_it_watches(ada, py, new_peer):
    other = new_peer("Other")
    header = Header(
        1, 2, py.identity.key, other.identity.key, 0, b"a" * 32, b"b" * 32, 1_800_000_000,
        "gomoku", "Py", "Other", "",
    )
    signatures = [peer.identity.sign("parlour header", header.id).hex() for peer in (py, other)]
    game = Game(py, Match(header, signatures))
    py.link.send("status", name="Py", status="playing", match=game.match.id, game="gomoku",
                 opponent=other.id, opponent_name="Other")
    ada.expect("peer", id=py.id, status="playing")
    ada.send("/watch Py")
    py.link.expect("watch", match=game.match.id)
    py.link.send("show", **game.match.describe())
    ada.expect("start", match=game.match.id)
    game.sign(Kind.MOVE, "h8")
    ada.expect("move", action="h8")

    game.send(game.match.draft(1, Kind.MOVE, "a1").signed_by(py.identity))
    told(ada, "signature")
    game.send(game.match.draft(1, Kind.MOVE, "h9").signed_by(other.identity))
    ada.expect("move", action="h9")
    assert board(ada) == ["h8", "h9"]
