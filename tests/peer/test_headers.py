"""A peer that cheats while a game is being agreed. Parlour signs nothing and starts nothing."""

import os
from dataclasses import astuple, replace

import pytest

from peer.identity import Identity
from peer.player import Game
from peer.records import Header, challenger_seat
from peer.steps import peer_challenges, settle, told


def accepted_header(py, ada, terms):
    nonce = py.challenge(terms)
    ada.expect("challenge", id=py.id)
    ada.send("/accept")
    return py.draft_header(terms, nonce), nonce


def expect_no_game(py, ada, cause):
    py.link.expect("decline", reason="unsupported")
    told(ada, cause)
    settle(py, ada)
    assert not ada.seen("start") and not py.link.seen("sync")
    peer_challenges(py, ada, "reversi")


def other_colours(header):
    return replace(
        header, black=header.white, white=header.black, challenger=1 - header.challenger,
        black_name=header.white_name, white_name=header.black_name,
    )


def steered(header, field):
    """Another nonce, chosen so that the colours still follow from the header's own nonces."""
    while True:
        changed = replace(header, **{field: os.urandom(32)})
        nonces = changed.challenger_nonce, changed.acceptor_nonce
        if challenger_seat(changed.terms, *nonces) == changed.challenger:
            return changed


class SetUp(Header):
    """Black is to move, and has four stones in a row already."""

    def __bytes__(self):
        return super().__bytes__() + bytes(3 + 4) + b"\2" * (15 * 15 - 4)


CHANGES = {
    "another game": ("gomoku", lambda h: replace(h, terms="reversi"), "terms"),
    "another clock": ("gomoku clock=5+3", lambda h: replace(h, terms="gomoku clock=1+0"), "terms"),
    "the other colours": ("gomoku colour=white", other_colours, "colour"),
    "the other colours after a toss": ("gomoku colour=random", other_colours, "colour"),
    "a nonce that was not committed to": (
        "gomoku colour=random", lambda h: steered(other_colours(h), "challenger_nonce"), "nonces"),
    "another nonce for the acceptor": (
        "gomoku colour=random", lambda h: steered(other_colours(h), "acceptor_nonce"), "nonces"),
    "a stranger's key": ("gomoku", lambda h: replace(h, white=Identity().key), "player"),
    "one key twice": ("gomoku", lambda h: replace(h, white=h.black), "header"),
    "a name with an escape": ("gomoku", lambda h: replace(h, black_name="P\x1b[2Jy"), "header"),
    "a later format": ("gomoku", lambda h: replace(h, format=4), "newer"),
    "stones set up": ("gomoku", lambda h: SetUp(*astuple(replace(h, format=2))), "terms"),
    "later rules": ("gomoku", lambda h: replace(h, rules=3), "newer"),
    "earlier rules": ("gomoku", lambda h: replace(h, rules=1), "terms"),
    "the year 10000": ("gomoku", lambda h: replace(h, time=253_402_300_800), "header"),
}


@pytest.mark.parametrize("terms, change, cause", CHANGES.values(), ids=list(CHANGES))
def test_a_header_that_is_not_what_was_agreed_is_not_signed(ada, py, terms, change, cause):
    header, nonce = accepted_header(py, ada, terms)
    py.propose(change(header), nonce)
    expect_no_game(py, ada, cause)


def test_a_header_that_the_challenger_did_not_sign_is_not_signed(ada, py):
    py.propose(*accepted_header(py, ada, "gomoku"), signer=Identity())
    expect_no_game(py, ada, "signature")


def test_a_game_that_parlour_never_signed_is_not_adopted(ada, py):
    ada.send("/challenge Py gomoku")
    game = Game(py, py.countersign())
    header = game.match.header = replace(game.match.header, terms="gomoku clock=1+0")
    game.match.signatures[game.seat] = py.identity.sign("parlour header", header.id).hex()
    game.sync()
    settle(py, ada)
    assert not ada.seen("start") and not py.link.seen("sync")
