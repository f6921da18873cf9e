"""A peer that sends bad entries. None reaches the board, and the player is told what was wrong."""

import os

import pytest

from harness.games import GOMOKU_BLACK_WINS, REVERSI_WIPEOUT
from peer.identity import Identity, digest
from peer.records import WHITE, Kind
from peer.steps import board, conclude, peer_challenges, play, settle, told

OPENING, REST = REVERSI_WIPEOUT[:2], REVERSI_WIPEOUT[2:]
# Legal after the opening, but not what is played next.
LEGAL = "d3"


@pytest.fixture
def game(ada, py):
    """Reversi, in which the peer is Black and on move, and each log has one entry."""
    started = peer_challenges(py, ada, "reversi")
    play(started, ada, OPENING)
    assert LEGAL in started.match.board.legal()
    return started


def move(game, **changes):
    return game.forge(Kind.MOVE, LEGAL, **changes)


def signed_as_a_claim(game):
    body = move(game)[:-64]
    return body + game.peer.identity.sign("parlour claim", digest(body))


def in_the_opponents_name(game):
    return game.match.draft(WHITE, Kind.RESIGN).signed_by(game.peer.identity)


REFUSED = {
    "signed by another key": (lambda game: move(game, signer=Identity()), "signature"),
    "changed after signing": (
        lambda game: game.forge(Kind.MOVE, "c3")[:-64] + move(game)[-64:], "signature"),
    "signed under another prefix": (signed_as_a_claim, "signature"),
    "in the opponent's name": (in_the_opponents_name, "signature"),
    "replayed": (lambda game: game.match.signed[0], "replay"),
    "the opponent's, replayed": (lambda game: game.match.signed[1], "replay"),
    "after a gap": (lambda game: move(game, index=2), "skip"),
    "at the last index": (lambda game: move(game, index=2**32 - 1), "skip"),
    "citing entries never made": (lambda game: move(game, seen=2), "not in this game"),
    "of an unknown kind": (lambda game: move(game, kind=77), "kind"),
    "of an unknown match": (lambda game: move(game, match=os.urandom(32)), "another"),
    "from a third seat": (lambda game: move(game, seat=2), "malformed"),
    "cut short": (lambda game: move(game)[:-1], "malformed"),
    "with a byte too many": (lambda game: move(game) + b"\0", "malformed"),
    "with a long argument": (lambda game: move(game, argument="a" * 32), "malformed"),
}


@pytest.mark.parametrize("make, cause", REFUSED.values(), ids=list(REFUSED))
def test_an_entry_that_proves_nothing_is_refused_and_the_game_goes_on(ada, game, make, cause):
    game.send(make(game))
    told(ada, cause)
    play(game, ada, REST)
    conclude(game, ada, "board")
    assert board(ada) == REVERSI_WIPEOUT


def test_a_move_from_an_earlier_match_does_not_count_in_the_next(ada, py):
    earlier = peer_challenges(py, ada, "gomoku")
    play(earlier, ada, ["a1"])
    earlier.sign(Kind.RESIGN)
    conclude(earlier, ada, "resignation")

    game = peer_challenges(py, ada, "gomoku")
    game.send(earlier.match.signed[0])
    told(ada, "replay", "another")
    game.send(game.match.header.id + earlier.match.signed[0][32:])
    told(ada, "signature")
    play(game, ada, GOMOKU_BLACK_WINS)
    assert board(ada) == ["a1", *GOMOKU_BLACK_WINS]


def expect_foul(client, game, cause):
    told(client, cause)
    client.expect("end", match=game.match.id, winner="white", reason="foul")
    settle(game.peer, client)
    assert board(client) == game.match.moves


FOULS = {
    "a move that flips nothing": (Kind.MOVE, "a1", {}, "flip"),
    "a move onto a disc": (Kind.MOVE, "d4", {}, "taken"),
    "a move off the board": (Kind.MOVE, "i9", {}, "board"),
    "a move in capitals": (Kind.MOVE, LEGAL.upper(), {}, "a letter and a number"),
    "a pass with moves left": (Kind.MOVE, "pass", {}, "pass"),
    "a fork": (Kind.MOVE, "d3", dict(index=0, previous=bytes(32), seen=0, last_seen=bytes(32)),
               "two different"),
    "another previous entry": (Kind.MOVE, LEGAL, dict(previous=b"x" * 32), "follow"),
    "a draw that nobody offered": (Kind.AGREE, "draw", {}, "consent"),
    "a takeback that nobody offered": (Kind.AGREE, "takeback:0", {}, "consent"),
    "a takeback to the wrong ply": (Kind.OFFER, "takeback:1", {}, "take back"),
    "an abort after both have moved": (Kind.ABORT, "", {}, "abort"),
    "a result before the end": (Kind.RESULT, "black", {}, "result"),
}


@pytest.mark.parametrize("kind, argument, changes, cause", FOULS.values(), ids=list(FOULS))
def test_a_signed_foul_loses_the_game(ada, game, kind, argument, changes, cause):
    game.send(game.forge(kind, argument, **changes))
    expect_foul(ada, game, cause)


def test_a_move_out_of_turn_loses_the_game(ada, game):
    play(game, ada, REST[:1])
    game.send(game.forge(Kind.MOVE, REST[1]))
    expect_foul(ada, game, "turn")


def test_nothing_is_played_after_a_foul(ada, game):
    game.send(game.forge(Kind.MOVE, "a1"))
    game.send(move(game))
    expect_foul(ada, game, "flip")


def test_a_second_offer_in_one_turn_loses_the_game(ada, game):
    game.sign(Kind.OFFER, "draw")
    game.sign(Kind.OFFER, "draw")
    expect_foul(ada, game, "offer")
    assert len(ada.seen("offer")) == 1


def test_a_fourth_offer_in_twelve_steps_loses_the_game(ada, game):
    for action in REST[:3]:
        game.sign(Kind.OFFER, "draw")
        ada.expect("offer", kind="draw")
        play(game, ada, [action])
    game.sign(Kind.OFFER, "draw")
    expect_foul(ada, game, "offer")
    assert len(ada.seen("offer")) == 3


def test_a_loser_who_signs_a_win_still_loses(ada, game):
    game.sign(Kind.RESIGN)
    game.send(game.forge(Kind.RESULT, "black"))
    expect_foul(ada, game, "result")


def test_a_fork_does_not_change_a_final_result(ada, game):
    fork = move(game)
    play(game, ada, REST)
    conclude(game, ada, "board")
    game.send(fork)
    settle(game.peer, ada)
    assert (ada.seen("end")[-1]["winner"], board(ada)) == ("black", REVERSI_WIPEOUT)
