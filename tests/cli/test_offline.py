"""The subcommands that need no network."""

import json

import pytest

from harness.games import GOMOKU_BLACK_WINS, REVERSI_BLACK_MUST_PASS, REVERSI_WIPEOUT
from harness.offline import cli


def position(game, *words):
    result = cli("position", "--game", game, "--json", *words)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_perft_agrees_with_the_published_counts():
    """Those of Aart Bik, as far as a depth that has passes and finished games."""
    counts = (4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800)
    for depth, leaves in enumerate(counts, 1):
        assert cli("perft", "--game", "reversi", "--depth", str(depth)).stdout == f"{leaves}\n"


def test_the_reversi_start():
    assert position("reversi") == {
        "turn": "black", "phase": "move", "legal": ["d3", "c4", "f5", "e6"], "forbidden": [],
        "winner": None, "seat": "black",
    }


@pytest.mark.parametrize("moves", ["F5 D6 C3", "f5d6c3", "1. f5, d6\r\n2. c3", " f5;d6;\tc3 "])
def test_moves_as_people_type_them(moves):
    assert position("reversi", "--moves", moves) == position("reversi", "--moves", "f5 d6 c3")


def test_a_forced_pass_may_be_written_or_left_out():
    moves = " ".join(REVERSI_BLACK_MUST_PASS)
    assert position("reversi", "--moves", moves)["legal"] == ["pass"]
    written = position("reversi", "--moves", f"{moves} pass e3")
    assert written == position("reversi", "--moves", f"{moves} e3")


def test_finished_games():
    reversi = position("reversi", "--moves", " ".join(REVERSI_WIPEOUT))
    assert (reversi["winner"], reversi["legal"]) == ("black", [])
    assert reversi["score"] == {"black": 64, "white": 0}
    board = cli("position", "--game", "gomoku", "--moves", " ".join(GOMOKU_BLACK_WINS)).stdout
    assert " 8  .  .  .  .  .  .  . [X][X][X][X][X] .  .  .\n" in board
    assert board.splitlines()[1].startswith("15 ")


def test_a_position_set_up_by_hand():
    stones = ("--black", "a1", "--white", "a19 b18 c17 d16 e15", "--turn", "black")
    assert position("gomoku", "--size", "19", *stones)["winner"] == "white"
    discs = ("--black", "a1", "--white", "b1", "--turn", "black")
    assert position("reversi", *discs)["legal"] == ["c1"]


@pytest.mark.parametrize(
    "words, status, cause",
    [
        ("", 2, "Usage"),
        ("dance", 2, "no command"),
        ("perft --game reversi", 2, "--depth"),
        ("perft --game reversi --depth x", 2, "x"),
        ("perft --game chess --depth 1", 1, "no game called"),
        ("position", 2, "--game"),
        ("position --game gomoku extra", 2, "too many"),
        ("position --game gomoku --size 99", 1, "from 9 to 22"),
        ("position --game gomoku --moves h8,h8", 1, "Move 2: h8 is an illegal move: that point is"),
        ("position --game gomoku --moves h8 --turn white", 2, "either --moves"),
        ("position --game gomoku --black h8 --white h8 --turn white", 1, "taken"),
        ("verify", 2, "missing"),
        ("verify /nonexistent", 1, "No such file"),
        ("verify /dev/zero", 1, "larger than 4.0"),
        ("verify -", 1, "not a Parlour record"),
        ("history --profile ../x", 2, "profile’s name"),
    ],
)
def test_errors_name_the_cause(words, status, cause):
    result = cli(*words.split())
    assert (result.returncode, result.stdout) == (status, "")
    assert cause in result.stderr
