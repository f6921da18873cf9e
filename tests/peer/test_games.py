"""Honest play between the peer and Parlour."""

import random

import pytest

from harness.games import GOMOKU_BLACK_WINS, REVERSI_BLACK_MUST_PASS, REVERSI_WIPEOUT
from peer.identity import Identity, digest
from peer.link import room_key
from peer.match import Match
from peer.records import BLACK, COLOURS, WHITE, Kind, parse_terms
from peer.steps import client_challenges, conclude, meet, peer_challenges, play, settle


def play_out(game, client, seed):
    choices = random.Random(seed)
    while not game.match.winner:
        play(game, client, [choices.choice(game.match.board.legal())])


@pytest.mark.parametrize("start", [peer_challenges, client_challenges])
@pytest.mark.parametrize("key", ["lower", "higher"])
@pytest.mark.parametrize("role", ["dialler", "listener"])
def test_whole_games_end_in_results_that_both_sign(ada, new_peer, role, key, start):
    py = new_peer(identity=Identity.beside(ada.id, key == "lower"))
    link = py.bring_up(py.connect(ada) if role == "dialler" else py.be_called(ada))
    assert (link.hello["version"], link.hello["port"], link.key.hex()) == (2, ada.port, ada.id)
    assert (py.their_status["name"], py.their_status["status"]) == ("Ada", "free")
    ada.expect("peer", id=py.id, name="Py", state="joined")

    reversi = start(py, ada, "reversi")
    play(reversi, ada, [*REVERSI_BLACK_MUST_PASS, "pass"])
    play_out(reversi, ada, f"{role} {key} {start.__name__}")
    conclude(reversi, ada, "board")

    gomoku = start(py, ada, "gomoku")
    play(gomoku, ada, GOMOKU_BLACK_WINS)
    assert conclude(gomoku, ada, "board")["winner"] == "black"
    assert not ada.seen("error")


def test_gomoku_is_played_on_the_agreed_size(ada, py):
    game = peer_challenges(py, ada, "gomoku size=22 colour=white")
    play(game, ada, "v22 a1 u21 a2 t20 a3 s19 a4 r18".split())
    assert conclude(game, ada, "board")["winner"] == "black"


@pytest.mark.parametrize("start", [peer_challenges, client_challenges])
def test_a_random_colour_follows_the_two_nonces(ada, py, start):
    seats = set()
    for _ in range(40):
        game = start(py, ada, "reversi colour=random")
        assert ada.seen("start")[-1][COLOURS[game.seat]] == "Py"
        play(game, ada, REVERSI_WIPEOUT)
        conclude(game, ada, "board")
        seats.add(game.seat)
        if seats == {BLACK, WHITE}:
            break
    assert seats == {BLACK, WHITE}


@pytest.mark.parametrize("role", ["dialler", "listener"])
def test_a_game_in_a_room_whose_passphrase_is_typed_differently(parlour, new_peer, tmp_path, role):
    room_file = tmp_path / "room"
    room_file.write_text("  Cafe\u0301 \t au   lait \n", encoding="utf-8")
    ada = parlour("Ada", "--room-file", room_file)
    py = new_peer(room=room_key("Caf\u00e9 au lait"))
    py.bring_up(py.connect(ada) if role == "dialler" else py.be_called(ada))
    game = peer_challenges(py, ada, "gomoku")
    play(game, ada, GOMOKU_BLACK_WINS)
    conclude(game, ada, "board")


def test_the_peer_joins_an_open_table(ada, py):
    ada.send("/open gomoku colour=white")
    table = py.link.expect("status", status="waiting")["terms"]
    assert parse_terms(table) == parse_terms("gomoku colour=white")
    terms = table.replace("white", "black")
    game = py.start(terms, py.challenge(terms, table=True))
    ada.expect("start", match=game.match.id, black="Py", white="Ada")
    status = py.link.expect("status", status="playing")
    assert (status["match"], status["opponent"]) == (game.match.id, py.id)


def test_a_draw_offered_on_move_takes_effect_after_consent(ada, py):
    game = peer_challenges(py, ada, "gomoku")
    play(game, ada, ["h8", "h9"])
    game.sign(Kind.OFFER, "draw")
    ada.expect("offer", kind="draw")
    ada.send("/draw")
    game.receive(Kind.CONSENT, "draw")
    game.sign(Kind.AGREE, "draw")
    assert conclude(game, ada, "agreement")["winner"] == "draw"


def test_parlour_signs_the_takeback_that_the_peer_consents_to(ada, py):
    game = client_challenges(py, ada, "gomoku")
    play(game, ada, ["h8", "h9", "i8", "i9"])
    ada.send("/takeback")
    game.receive(Kind.OFFER, "takeback:2")
    game.sign(Kind.CONSENT, "takeback:2")
    game.receive(Kind.AGREE, "takeback:2")
    ada.expect("undo", ply=2)
    play(game, ada, GOMOKU_BLACK_WINS[2:])
    conclude(game, ada, "board")


@pytest.mark.parametrize(
    "command, kind, reason",
    [("/resign", Kind.RESIGN, "resignation"), ("/abort", Kind.ABORT, "abort")],
)
def test_either_side_can_end_a_game_early(ada, py, command, kind, reason):
    first = peer_challenges(py, ada, "reversi")
    first.sign(kind)
    conclude(first, ada, reason)

    second = peer_challenges(py, ada, "reversi")
    ada.send(command)
    second.receive(kind)
    conclude(second, ada, reason)


def test_a_peer_that_lost_its_game_gets_both_logs_back(ada, py, new_peer):
    game = peer_challenges(py, ada, "gomoku")
    play(game, ada, GOMOKU_BLACK_WINS[:4])
    py.close()
    ada.expect("peer", id=py.id, state="left")

    game.peer = meet(new_peer(identity=py.identity), ada)
    game.peer.games[game.match.id] = game
    game.match = Match.from_message(game.expect_sync())
    game.sync()
    for action in GOMOKU_BLACK_WINS[:4]:
        game.receive(Kind.MOVE, action)
    play(game, ada, GOMOKU_BLACK_WINS[4:])
    conclude(game, ada, "board")


def test_when_challenges_cross_that_of_the_lower_key_stands(ada, new_peer):
    py = meet(new_peer(identity=Identity.beside(ada.id, lower=True)), ada)
    ada.send("/challenge Py gomoku")
    py.link.expect("challenge")
    game = py.start("gomoku", py.challenge("gomoku"))
    ada.expect("start", match=game.match.id, game="gomoku")


def test_a_refusal_carries_its_reason_both_ways(ada, py):
    ada.send("/challenge Py reversi")
    py.link.send("decline", commit=py.link.expect("challenge")["commit"], reason="busy")
    ada.expect("declined", id=py.id, reason="busy")

    nonce = py.challenge("reversi")
    ada.expect("challenge", id=py.id)
    ada.send("/decline")
    py.link.expect("decline", commit=digest(nonce).hex(), reason="declined")


@pytest.mark.parametrize("terms", ["chess", "gomoku size=23", "reversi size=10", "reversi x=1"])
def test_terms_that_parlour_cannot_play_are_declined(ada, py, terms):
    py.link.expect("decline", commit=digest(py.challenge(terms)).hex(), reason="unsupported")
    settle(py, ada)
    assert not ada.seen("challenge")
