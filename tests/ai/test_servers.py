"""`engine`, as other programs talk to it."""

import re
import subprocess
from pathlib import Path

import pytest

from harness.games import REVERSI_BLACK_MUST_PASS, REVERSI_WIPEOUT
from harness.offline import cli
from harness.paths import BUILD

CASES = Path(__file__).parent / "yixin"
START = "-" * 27 + "O*------*O" + "-" * 27
OPENINGS = {"D3", "C4", "F5", "E6"}


def talk(protocol, *lines, level="3"):
    words = ["engine", "--protocol", protocol, "--level", level, "--threads", "1"]
    result = cli(*words, stdin="\r\n".join(lines))
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def gtp(*lines):
    return [reply.strip() for reply in talk("gtp", *lines).split("\n\n")[:-1]]


def plays(moves):
    return [f"play {'bw'[ply % 2]} {move}" for ply, move in enumerate(moves)]


def test_gtp_answers_each_command_once():
    dialogue = {
        "7 protocol_version # a comment": "=7 2",
        "set_game Othello": "=",
        "set_game Go": "? unsupported game",
        "boardsize 6": "? unacceptable size",
        "known_command genmove": "= true",
        "undo": "? cannot undo",
        "play w f5": "? illegal move",
        "play b pass": "? illegal move",
        "play b z9": "? syntax error",
        "genmove w": "= pass",
        "PLAY Black F5": "=",
        "final_score": "? cannot score",
        "8 dance": "?8 unknown command",
        "x" * 40000: "? line too long",
        "quit": "=",
    }
    assert gtp(*dialogue, "name") == list(dialogue.values())


def test_gtp_moves_undoes_and_scores():
    first, _, second, *rest = gtp(
        "genmove b", "undo", "reg_genmove b", *plays(REVERSI_WIPEOUT), "final_score"
    )
    assert {first[2:], second[2:]} <= OPENINGS
    assert rest == ["="] * 9 + ["= B+64"]


@pytest.mark.parametrize("passing", [[], ["play b pass"], ["genmove b"]])
def test_gtp_takes_a_forced_pass_sent_or_left_out(passing):
    *before, move = gtp(*plays(REVERSI_BLACK_MUST_PASS), *passing, "genmove w")
    assert set(before) <= {"=", "= pass"} and move in ("= E3", "= F6")


def game(moves, clock=""):
    record = "".join(f"{'BW'[ply % 2]}[{move}]" for ply, move in enumerate(moves))
    return f"set game (;GM[Othello]{clock}TY[8]BO[8 {START} *]{record};)"


def chosen(output):
    return re.findall(r"^=== (\w+)/-?[\d.]+/[\d.]+$", output, re.M)


def test_nboard_leaves_playing_its_move_to_the_gui():
    output = talk(
        "nboard", "nboard 2", "set depth 2", game([]), "go", "go", "move F5/0.0/1", "go", "learn"
    )
    first, second, third = chosen(output)
    assert {first, second} <= OPENINGS and third in ("D6", "F4", "F6")
    assert output.startswith("set myname Parlour\n") and output.endswith("learned\n")


def test_nboard_passes_and_takes_a_final_pass():
    moves = REVERSI_BLACK_MUST_PASS
    first, second = chosen(talk("nboard", game(moves), "go", game([*moves, "PA"]), "go"))
    assert first == "PA" and second in ("E3", "F6")


def test_nboard_hints_at_several_moves():
    output = talk("nboard", "set depth 2", game(["F5"]), "hint 3", "ping 4")
    hints = re.findall(r"^search (\w\w)\w* (-?[\d.]+) 0 \d+$", output, re.M)
    values = [float(value) for _, value in hints]
    assert {move for move, _ in hints} == {"D6", "F4", "F6"} and values == sorted(values)[::-1]
    assert output.endswith("pong 4\n")


def test_nboard_ping_stops_a_search_that_would_take_hours():
    output = talk("nboard", "set depth 60", game([], "TI[24:00:00]"), "go", "ping 9", level="8")
    assert output.endswith("pong 9\n")


def test_nboard_shows_bad_input_in_its_status_line():
    output = talk("nboard", "set game (;", game(["A1"]), "move A1", "set depth x", "dance")
    assert [line[:13] for line in output.splitlines()] == ["status Error:"] * 4


def gomocup(*lines):
    return talk("gomocup", *lines).splitlines()


def board(own, other):
    return ["BOARD", *(f"{p},1" for p in own), *(f"{p},2" for p in other), "DONE"]


def test_gomocup_refuses_what_it_cannot_do():
    dialogue = {
        "BEGIN": "ERROR START comes first",
        "START 99": "ERROR unsupported board size",
        "RECTSTART 20,15": "ERROR rectangular boards are not supported",
        "start 20": "OK",
        "TURN 20,0": "ERROR that point is off the board",
        "TURN x": "ERROR a point is x,y",
        "play 3,4": "3,4",
        "TURN 3,4": "ERROR that point is taken",
        "takeback 3,4": "OK",
        "TAKEBACK 3,4": "ERROR that point is empty",
        "BOARD\n1,1,3\n2,2,1\nDONE": "ERROR continuous games are not supported",
        "INFO timeout_turn soon\nINFO folder /\nRESTART": "ERROR an INFO value is not a number",
        "INFO max_memory 1000\nBEGIN": "ERROR there is too little memory",
        "INFO rule 8\nBEGIN": "ERROR unsupported rule",
        "DANCE": "UNKNOWN command",
    }
    assert gomocup(*dialogue, "END", "ABOUT") == list(dialogue.values())


@pytest.mark.parametrize("rule, move", [("0", "4,0"), ("1", "4,9"), ("4", "4,9")])
def test_gomocup_plays_by_the_rule(rule, move):
    """It can make six in a row, or block five."""
    own, other = "0,0 1,0 2,0 3,0 5,0".split(), "0,9 1,9 2,9 3,9 14,14".split()
    replies = gomocup("START 15", f"INFO rule {rule}", *board(own, other), "RESTART")
    assert replies == ["OK", move, "OK"]


def test_gomocup_remembers_both_sides_stones():
    own, other = "0,0 1,0 2,0".split(), "0,9 1,9 2,9 3,9".split()
    replies = gomocup(
        "START 15", *board(own, other), "TAKEBACK 4,9", "PLAY 3,0", "TURN 9,9", "RESTART"
    )
    assert replies == ["OK", "4,9", "OK", "3,0", "4,0", "OK"]


@pytest.mark.parametrize(
    "stones, shape",
    [("", "@ @ @"), ("7,7 8,7 9,9", "SWAP|@|@ @"), ("7,7 0,0 8,8 14,0 7,8", "SWAP")],
)
def test_gomocup_plays_swap2(stones, shape):
    _, reply, _ = gomocup("START 15", "SWAP2BOARD", *stones.split(), "DONE", "RESTART")
    assert re.fullmatch(shape.replace("@", r"\d+,\d+"), reply)


def test_pbrain_parlour_needs_no_arguments_and_ends_while_it_thinks():
    lines = "ABOUT\nSTART 15\nINFO timeout_turn 3600000\nBOARD\n7,7,1\n8,8,2\nDONE\nEND\n"
    result = subprocess.run([BUILD / "pbrain-parlour"], input=lines, capture_output=True, text=True)
    assert re.fullmatch(r'name="Parlour", version=".+"\nOK\n\d+,\d+\n', result.stdout)


@pytest.mark.parametrize(
    "name, reply", [("yixin-start.txt", r"(?!7,7)\d+,\d+"), ("yixin-forbid.txt", r"FORBID 0707\.")]
)
def test_yixin_board_s_cases(name, reply):
    ok, answer = gomocup(*(CASES / name).read_text().splitlines())
    assert ok == "OK" and re.fullmatch(reply, answer)


def test_yixin_board_stops_a_search_after_asking_its_database():
    """As it starts an engine, sets its strongest level, and goes on after a click."""
    lines = [
        "info show_detail 1", "yxshowinfo", "START 15 15", "INFO max_node -1",
        "INFO timeout_match 100000000", "INFO timeout_turn 2000000", "INFO max_depth 225",
        "INFO hash_size 8192", "yxquerydatabaseall", "done", "INFO time_left 100000000",
        "yxhashclear", "start 15 15", *board(["7,7"], ["8,8", "6,8"]),
        "yxquerydatabaseall", "7,7", "done", "INFO thread_num 1", "yxstop", "yxblockreset",
        "yxblock", "1,1", "done", "start 15 20",
    ]
    assert re.fullmatch(
        r"MESSAGE INFO MAX_THREAD_NUM \d+\nMESSAGE INFO MAX_HASH_SIZE \d+\nOK\nOK\n\d+,\d+\n"
        "ERROR that command is not supported\nERROR rectangular boards are not supported\n",
        talk("gomocup", *lines, level="8"),
    )


def test_yixin_board_s_levels_limit_a_search_by_nodes_alone():
    """RESTART waits for the move, which the time alone would put half an hour off."""
    limits = ["INFO max_node 10000", "INFO timeout_turn 2000000"]
    said = talk("gomocup", "START 15 15", *limits, *board(["7,7"], ["8,8"]), "RESTART", level="8")
    assert re.fullmatch(r"OK\n\d+,\d+\nOK\n", said)


THREE = "7,7 7,8 9,9"
STONES = "MOVE1 @;MOVE2 @;MOVE3 @"


@pytest.mark.parametrize(
    "lines, shape",
    [
        ("yxswap2step1", STONES),
        ("yxboard 7,7,2 7,8,1 9,9,2 done yxswap2step2", "SWAP1 (YES|NO)|MOVE4 @;MOVE5 @"),
        ("yxboard 7,7,2 0,0,1 8,8,2 14,0,1 7,8,2 done yxswap2step3", "SWAP2 YES"),
        ("yxboard 0,0,2 7,7,1 14,0,2 7,8,1 0,14,2 done yxswap2step3", "SWAP2 NO"),
        ("yxsoosorvstep1", STONES.replace("@", "7 7", 1)),
        (f"yxsoosorvstep2 {THREE} done", "SWAP1 (YES|NO)"),
        (f"yxsoosorvstep3 {THREE} done", "MOVE4 @ [1-8]"),
        (f"yxsoosorvstep4+2 {THREE} 0,0 done", "SWAP2 NO"),
        (f"yxsoosorvstep5+2 {THREE} 6,6 done", "MOVE5 REFRESH;MOVE5 @;MOVE5 @;MOVE5 DONE"),
        (f"yxsoosorvstep6 {THREE} 8,8 9,8 0,1 done", "MOVE5C 0 1"),
    ],
)
def test_yixin_board_s_openings(lines, shape):
    rule, name = ("1", "SWAP2") if "swap2" in lines else ("2", "SOOSORV")
    commands = [word.replace("+", " ") for word in lines.split()]
    by_nodes = "INFO timeout_turn 600000", "INFO max_node 20000"  # so that load changes nothing
    _, *replies, _ = gomocup("START 15 15", f"INFO rule {rule}", *by_nodes, *commands, "RESTART")
    said = ";".join(reply.removeprefix(f"MESSAGE {name} ") for reply in replies)
    assert re.fullmatch(shape.replace("@", r"\d+ \d+"), said)


def test_gomocup_takes_passes():
    lines = "7,5,1 0,0,2 7,6,1 -1,-1,2 5,7,1 -1,-1,2 6,7,1 -1,-1,2".split()
    replies = gomocup(
        "START 15", "INFO rule 4", "YXBOARD", *lines, "DONE", "YXSHOWFORBID", "TURN -1,-1",
        "RESTART", "PLAY 7,7", "TURN -1,-1", "RESTART",
    )
    assert replies[:5] == ["OK", "FORBID 0707.", "ERROR two passes end the game", "OK", "7,7"]
    assert re.fullmatch(r"\d+,\d+", replies[5])
