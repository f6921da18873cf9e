"""Claims of time and absence. The sleeps here are the peer's thinking, which is what is tested."""

import signal
import time

import pytest

from harness.client import PATIENCE
from harness.games import GOMOKU_BLACK_WINS
from peer.identity import Identity
from peer.records import Kind
from peer.steps import client_challenges, conclude, peer_challenges, play, settle, told

BASE, GRACE, LAG = 3, 2, 1
TERMS = f"gomoku clock={BASE / 60}+0"


@pytest.mark.parametrize("ground", ["time", "absence"])
def test_a_false_claim_is_disputed_and_play_goes_on(ada, py, ground):
    game = peer_challenges(py, ada, "gomoku clock=10+0")
    play(game, ada, GOMOKU_BLACK_WINS[:3])
    game.sign(Kind.CLAIM, ground)
    game.receive(Kind.CLAIM, "dispute")
    ada.expect("notice", lambda event: "claim" in event["message"])
    settle(py, ada)
    assert not ada.seen("end")
    play(game, ada, GOMOKU_BLACK_WINS[3:])
    conclude(game, ada, "board")


def test_a_forged_claim_is_refused(ada, py):
    game = peer_challenges(py, ada, "gomoku")
    game.send(game.forge(Kind.CLAIM, "absence", signer=Identity()))
    told(ada, "signature")
    settle(py, ada)
    assert not ada.seen("end") and not py.link.seen("entry")


def test_claiming_again_and_again_wins_nothing(ada, py):
    game = peer_challenges(py, ada, "gomoku")
    for _ in range(16):
        game.sign(Kind.CLAIM, "absence")
        game.receive(Kind.CLAIM, "dispute")
    game.send(game.forge(Kind.CLAIM, "absence"))
    told(ada, "claim")
    settle(py, ada)
    assert not ada.seen("end", winner="black")


def test_a_peer_that_never_signs_its_flag_fall_loses_to_a_claim_but_not_early(ada, py):
    game = peer_challenges(py, ada, TERMS)
    play(game, ada, ["h8"])
    began = time.monotonic()
    play(game, ada, ["h9"])
    ada.refused("/claim", "not out of time")
    while not ada.seen("end"):
        assert time.monotonic() - began < PATIENCE
        time.sleep(0.1)
        ada.send("/claim")
        settle(py, ada)
    # Measured round the whole turn, so a slow machine can only add to it.
    assert ada.expect("end", winner="white", reason="time", standing="claimed")["at"] - began \
        >= BASE + GRACE + LAG
    game.receive(Kind.CLAIM, "time")

    game.sign(Kind.RESIGN, "time")
    game.conclude()
    ada.expect("final", match=game.match.id)


@pytest.mark.parametrize("reply", [[], ["i9"]], ids=["on one's own turn", "on the peer's turn"])
def test_a_peer_that_reports_no_thinking_time_loses_to_a_claim(ada, py, reply):
    game = peer_challenges(py, ada, TERMS)
    play(game, ada, ["h8", "h9"])
    time.sleep(BASE + GRACE + 2 * LAG + 0.5)
    game.sign(Kind.MOVE, "i8", used=0)
    ada.expect("move", action="i8")
    play(game, ada, reply)
    ada.send("/claim")
    ada.expect("end", winner="white", reason="time", standing="claimed")
    game.receive(Kind.CLAIM, "time")


def test_parlour_signs_its_own_flag_fall(ada, py):
    game = client_challenges(py, ada, "gomoku clock=0.005+0")
    play(game, ada, ["h8", "h9"])
    game.receive(Kind.RESIGN, "time")
    assert conclude(game, ada, "time")["winner"] == "white"


def test_a_sync_stops_no_clock(ada, py):
    game = client_challenges(py, ada, "gomoku clock=0.02+0")
    play(game, ada, ["h8", "h9"])
    game.sync()
    game.receive(Kind.RESIGN, "time")


def test_the_player_is_told_when_the_peer_puts_its_clock_back(ada, py):
    game = peer_challenges(py, ada, "gomoku clock=10+0")
    play(game, ada, ["h8", "h9"])
    time.sleep(GRACE + LAG + 0.5)
    py.link.send("ask", match=game.match.id, ask=1, used=0)
    ada.expect("notice", lambda event: "clock has been put back" in event["message"])


def test_charges_and_takebacks_give_both_the_same_clocks(ada, py):
    game = peer_challenges(py, ada, "gomoku clock=1+10")
    play(game, ada, ["h8", "h9"])
    game.sign(Kind.CHARGE, used=7000)
    play(game, ada, ["i8"])
    assert game.match.clocks == [63_000, 60_000]
    game.sign(Kind.OFFER, "takeback:2")
    ada.expect("offer", kind="takeback")
    ada.send("/accept")
    game.receive(Kind.AGREE, "takeback:2")
    assert ada.expect("undo")["clocks"] == {"black": 60_000, "white": 60_000}
    play(game, ada, ["j8", "j9"])


def test_parlour_owns_up_to_a_sleep_and_pays_for_it(ada, py):
    game = peer_challenges(py, ada, "gomoku clock=10+0")
    play(game, ada, ["h8", "h9"])
    ada.process.send_signal(signal.SIGSTOP)
    game.lose_touch()
    game.sign(Kind.MOVE, "i8")
    began = game.now()
    time.sleep(3)
    ada.process.send_signal(signal.SIGCONT)
    assert 2000 <= game.receive(Kind.CHARGE).used <= game.now() - began
    assert "away" in [presence for _, presence, _ in game.ask()["spans"]]


def test_the_peer_is_granted_an_adjournment(ada, py):
    game = peer_challenges(py, ada, "gomoku clock=10+0")
    play(game, ada, ["h8", "h9"])
    game.sign(Kind.OFFER, "adjourn")
    ada.expect("offer", kind="adjourn")
    ada.send("/accept")
    game.expect_sync(play=False)
    game.receive(Kind.WAIT)
    assert game.ask()["spans"][-1][1] == "adjourned"


@pytest.mark.parametrize("spans", [
    [], [[0, "there", "own"]] * 33, [[5, "there", "own"], [1, "away", "own"]], [[0, "gone", "own"]],
    [[2 ** 62, "away", "own"]], "none",
])
def test_a_malformed_account_is_ignored(ada, py, spans):
    game = peer_challenges(py, ada, "gomoku clock=10+0")
    del py.games[game.match.id]
    play(game, ada, ["h8", "h9"])
    game.sync()
    for number in (1, 2):
        py.link.send("account", ask=number, **game.account() | {"spans": spans})
    play(game, ada, ["i8", "i9"])


def test_an_older_release_is_told_to_upgrade_and_so_is_its_opponent(ada, new_peer):
    old = new_peer()
    old.bring_up(old.connect(ada), version=1)
    ada.expect("peer", id=old.id)
    ada.refused("/challenge Py gomoku", "Py has an older release")
    old.challenge("gomoku")
    old.link.expect("decline", reason="unsupported")
    assert "Upgrade yours" in old.link.expect("chat")["text"]
    ada.expect("notice", lambda event: "has to upgrade" in event["message"])

    ada.ask("/tournament create Cup gomoku format=swiss")
    old.link.expect("tournament", length=1)
    ada.send("/tournament join")
    ada.expect("tournament", lambda event: event["standings"])
    ada.send("/quit")
    old.link.expect("bye")
    assert len(old.link.seen("tournament")) == 1 and not old.link.seen("tournament-log")


def test_an_older_release_that_waits_for_its_game_is_told_once(ada, py):
    peer_challenges(py, ada, "gomoku")
    py.bring_up(py.connect(ada), version=1)
    assert "Upgrade yours" in py.link.expect("chat")["text"]
    py.bring_up(py.connect(ada), version=1)
    settle(py, ada)
    assert len(py.link.seen("chat")) == 1
    assert len([one for one in ada.seen("notice") if "has to upgrade" in one["message"]]) == 1
