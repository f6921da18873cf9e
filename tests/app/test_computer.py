"""Playing the computer, on this machine and as a bot in the lobby."""

import sqlite3
from contextlib import closing

import pytest

from harness.games import act, start_game


@pytest.fixture
def ada(hosts, join):
    return join(hosts(1)[0], "Ada", "--discovery", "off")


def test_it_answers_and_undo_takes_back_both_moves(ada):
    ada.send("/computer gomoku level=2")
    ada.expect("start", black="Ada", white="Computer 2", seat="black")
    act(ada, "h8")
    ada.expect("move", ply=2)
    ada.send("/undo")
    ada.expect("undo", ply=0)
    ada.refused("/draw", "plays on")
    ada.refused("/computer gomoku level=9", "from 1 to 8")


def test_undo_while_it_thinks_stops_it(ada):
    ada.send("/computer renju level=8 clock=100+0")
    act(ada, "a1")
    ada.refused("/hint", "not your turn")
    ada.send("/undo")
    ada.expect("undo", ply=0)
    ada.send("/resign")
    ada.expect("end")
    assert len(ada.seen("move")) == 1


def test_it_opens_as_black_and_plays_on_after_a_restart(ada, join):
    ada.send("/computer connect6 colour=white level=1")
    ada.expect("move", ply=1)
    act(ada, "a1")
    ada.quit()
    ada = join(ada.host, "Ada", "--discovery", "off")
    ada.send("/resume")
    ada.expect("start", black="Computer 1", seat="white")
    act(ada, "a2")
    ada.expect("move", ply=5)


@pytest.mark.parametrize("level, resigns", [(7, True), (6, False)])
def test_only_a_high_level_resigns_a_proven_loss(ada, tmp_path, level, resigns):
    (tmp_path / "three.sgf").write_text("(;GM[4]SZ[15];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae])")
    ada.send(f"/playon {tmp_path / 'three.sgf'} level={level}")
    ada.expect("start")
    act(ada, "k8")
    if resigns:
        ada.expect("end", winner="black", reason="resignation")
    else:
        ada.expect("move")


def test_a_hint_shows_the_winning_line(ada):
    ada.refused("/hint", "only for games played on this computer")
    ada.send("/local gomoku")
    act(ada, "h8 a1 i8 a3 j8 a5")
    ada.send("/hint")
    hint = ada.expect("hint", win=True)
    act(ada, " ".join(hint["line"]))
    ada.expect("end", winner="black")


def test_no_hint_in_a_network_game(pair):
    start_game(*pair)
    pair[0].refused("/hint", "only for games played on this computer")


def test_a_bot_is_marked_accepts_and_minds_its_manners(hosts, join):
    first, second = hosts(2)
    ada, bot = join(first, "Ada"), join(second, None, "--bot", 1)
    ada.expect("peer", name="Computer 1", computer=True, level=1)
    assert "Computer, level 1" in ada.ask("/who")
    ada.send('/challenge "Computer 1" gomoku opening=swap1')
    ada.expect("start")
    act(ada, "h8")
    ada.expect("colours", black="Computer 1")
    act(ada, "h9")
    ada.expect("move", ply=4)
    ada.send("/draw")
    ada.expect("declined")
    act(ada, "a1")
    ada.expect("move", ply=6)
    ada.send("/takeback")
    ada.expect("undo", ply=4)
    ada.send("/resign")
    ada.expect("final")
    ada.send("/rematch")
    ada.expect("start", black="Computer 1")
    bot.send("/quit")


def test_a_bot_outlasts_its_input(hosts, join):
    first, second = hosts(2)
    ada, bot = join(first, "Ada"), join(second, "Robo", "--bot", 1)
    bot.process.stdin.close()
    ada.meet(bot)
    ada.send("/challenge Robo pente colour=white")
    ada.expect("move", action="j10")
    bot.process.terminate()
    assert bot.process.wait(30) == 0


def test_bots_play_each_other_and_the_loser_learns(hosts, join):
    first, second = hosts(2)
    bots = {"black": join(first, "One", "--bot", 3), "white": join(second, "Two", "--bot", 1)}
    bots["black"].meet(bots["white"])
    bots["black"].send("/challenge Two gomoku")
    winner = bots["white"].expect("end", reason="board")["winner"]
    for colour, bot in bots.items():
        bot.expect("final")
        bot.send("/quit")
        bot.finish()
        with closing(sqlite3.connect(bot.host.profiles / "default" / "parlour.db")) as database:
            (lessons,) = database.execute("SELECT count(*) FROM lessons").fetchone()
        assert (lessons > 0) == (winner not in (colour, "draw"))


def test_a_wrong_level_is_wrong_usage(hosts):
    refusal = hosts(1)[0].cli("join", "--bot", "0", check=False)
    assert refusal.returncode == 2 and "from 1 to 8" in refusal.stderr


def test_playing_on_from_a_file_says_which_game_it_assumed(ada, tmp_path):
    (tmp_path / "moves.txt").write_text("j10 k10 j14 k11")
    ada.send(f"/playon {tmp_path / 'moves.txt'} level=1")
    ada.expect("warning", lambda event: "game=NAME" in event["message"])
    ada.expect("start", game="gomoku")
    ada.send(f"/playon {tmp_path / 'moves.txt'} level=1 game=pente")
    ada.expect("start", game="pente")
    assert len(ada.seen("warning")) == 1
