"""Two people at one terminal."""

import json

import pytest

from harness.games import GOMOKU_BLACK_WINS, REVERSI_BLACK_MUST_PASS, act, start_game


@pytest.fixture
def ada(hosts, join):
    return join(hosts(1)[0], "Ada", "--discovery", "off")


def test_a_game_is_played_stored_and_played_again(ada):
    ada.send("/local gomoku")
    match = ada.expect("start", black="Ada", white="Guest", seat=None)["match"]
    act(ada, " ".join(GOMOKU_BLACK_WINS))
    assert "Ada won" in ada.expect("end", match=match, winner="black")["message"]
    ada.send("/rematch")
    ada.expect("start", black="Guest", white="Ada", moves=[])
    stored = json.loads(ada.host.cli("history", "--json").stdout)
    assert (stored["moves"], stored["standing"]) == (GOMOKU_BLACK_WINS, "final")


def test_undo_needs_no_consent_and_skips_a_forced_pass(ada):
    ada.send("/local reversi")
    ada.refused("/undo", "no move to undo")
    act(ada, " ".join(REVERSI_BLACK_MUST_PASS))
    ada.expect("move", ply=9, action="pass")
    for ply in range(7, -1, -1):
        ada.send("/undo")
        ada.expect("undo", ply=ply)
    assert not ada.seen("offer")


def test_undo_after_the_end_goes_on_in_a_new_game(ada):
    ada.send("/local gomoku")
    act(ada, " ".join(GOMOKU_BLACK_WINS))
    ended = ada.expect("end")["match"]
    ada.send("/undo")
    assert ada.expect("start", moves=GOMOKU_BLACK_WINS[:-1])["match"] != ended
    act(ada, "a1 l9")
    ada.expect("end", winner="white")


def test_whoever_is_to_move_resigns_and_both_agree_a_draw(ada):
    ada.send("/local renju opening=rif")
    act(ada, "h8 h9 h10 swap")
    ada.expect("colours", black="Guest", white="Ada")
    ada.send("/resign")
    ada.expect("end", winner="black", reason="resignation")
    ada.send("/restart")
    ada.send("/draw")
    ada.expect("end", winner="draw", reason="agreement")


def test_a_flag_falls(ada):
    ada.send("/local gomoku clock=0.005+0")
    act(ada, "h8 h9")
    ada.expect("end", winner="white", reason="time")


def test_every_unfinished_game_waits_after_a_crash(ada, join):
    ada.send("/local reversi")
    act(ada, "f5")
    ada.send("/local pente")
    act(ada, "j10")
    ada.send("/restart")
    act(ada, "j10 k10")
    ada.kill()
    ada = join(ada.host, "Ada", "--discovery", "off")
    assert ada.ask("/who").count("Adjourned") == 3
    ada.refused("/resume 4", "No unfinished game has that number")
    for which, moves in (("3", ["f5"]), ("", ["j10", "k10"]), ("1", ["j10"])):
        ada.send(f"/resume {which}")
        ada.expect("start", moves=moves)
        ada.send("/resign")
        ada.ask("/close")
    ada.refused("/resume", "No game on this computer")


def test_a_challenge_puts_the_game_aside_and_nobody_can_watch_it(pair):
    ada, bo = pair
    ada.send("/local connect6")
    ada.expect("start")
    act(ada, "j10 a1")
    ada.refused("/say hello", "no chat")
    bo.refused("/watch Ada", "not playing")
    start_game(bo, ada)
    ada.refused("/local reversi", "busy")
    ada.refused("/restart", "on this computer")
    ada.send("/resign")
    ada.expect("end")
    ada.send("/resume guest")
    ada.expect("start", game="connect6", moves=["j10", "a1"])
