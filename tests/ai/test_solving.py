"""`solve` and `analyse`."""

import re

import pytest

from harness.games import GOMOKU_BLACK_WINS
from harness.offline import cli, json_lines
from harness.paths import DATA

LAST_MOVE = "-O" + "X" * 62


def test_solve_agrees_with_the_published_answers():
    problems = DATA / "reversi" / "ffo" / "fforum-1-19.obf"
    if not problems.exists():
        pytest.skip(f"{problems} is absent")
    answers = json_lines(cli("solve", "--json", "--threads", "1", problems).stdout)
    assert len(answers) == 19
    for line, answer in zip(problems.read_text().splitlines(), answers):
        scores = {move.lower(): int(score) for move, score in re.findall(r"(\w\d):(.\d+)", line)}
        assert answer["score"] == scores[answer["move"]] == max(scores.values())


def test_solve_goes_on_past_a_bad_line():
    lines = ["\ufeff% problems", f"{LAST_MOVE} X;", "", LAST_MOVE[1:] + " X;", LAST_MOVE]
    lines += [f"{LAST_MOVE.lower()}\to % must pass", "X" * 64 + " O"]
    result = cli("solve", "--json", "-", stdin="\r\n".join(lines))
    assert [(answer["move"], answer["score"]) for answer in json_lines(result.stdout)] == [
        ("a1", 64), ("pass", -64), (None, -64),
    ]
    assert (result.returncode, re.findall(r"line (\d)", result.stderr)) == (1, ["4", "5"])


def analyse(moves, *words):
    limits = ["--depth", "4", "--threads", "1"]
    return cli("analyse", "--game", "gomoku", "--moves", moves, *limits, *words)


def test_a_proven_win_comes_with_its_line():
    moves = "h8 a1 i8 a15 j8 o1"
    (answer,) = json_lines(analyse(moves, "--json").stdout)
    assert answer["win"] is True and answer["line"][0] == answer["move"]
    whole = " ".join([moves, *answer["line"]])
    end = cli("position", "--game", "gomoku", "--json", "--moves", whole)
    assert json_lines(end.stdout)[0]["winner"] == "black"
    assert re.search(r"^ 8 .*( 1  X  X  X | X  X  X  1 )", analyse(moves).stdout, re.M)


@pytest.mark.parametrize("moves", ["h8", "h8 a1 i8 a15 j8 o1 k8"])
def test_an_open_or_lost_position_is_no_win(moves):
    assert json_lines(analyse(moves, "--json").stdout)[0]["win"] is False


def test_analyse_refuses_a_finished_game_and_a_bad_time():
    assert analyse(" ".join(GOMOKU_BLACK_WINS)).returncode == 1
    assert [analyse("h8", "--time", time).returncode for time in ("0", "nan", "1s")] == [2] * 3
