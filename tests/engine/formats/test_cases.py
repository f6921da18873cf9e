"""Small files of the kinds that players bring, each with its right reading."""

import re
from pathlib import Path

import pytest

from harness.offline import cli, json_lines

CASES = Path(__file__).parent / "cases"
SIX = "h8 i7 g7 i9 i8 j8"
PENTE = {"game": "pente", "moves": "j10 k9 g10 l8 i10 m7 h10 k12 k10", "winner": "black"}
FIVE = {"game": "gomoku", "size": 15}

READINGS = {
    "charset-sjis.sgf": [{"black": "山田太郎", "white": "佐藤はなこ", "moves": SIX}],
    "charset-cp1251.sgf": [{"black": "Иван Петров", "white": "Анна Орлова", "moves": SIX}],
    "bracket-cp1251-last-move.sgf": [{"length": 12, "last": "l7", "winner": "white"}],
    "charset-sjis-undeclared.sgf": [{"moves": SIX}],
    "charset-sjis-undeclared.sgf --encoding shift_jis": [{"black": "鈴木いちろう", "moves": SIX}],
    "pente-moves-a.txt --game pente": [PENTE],
    "penteorg-a.pgn": [PENTE | {"black": "ann", "white": "bo", "date": "2021-03-25"}],
    "playok-gomoku-swap.txt": [
        FIVE | {"moves": "g7 h9 k6 i8 j7 h7", "white": "bo", "winner": "white"}
    ],
    "renjunet-a.rif": [
        {"game": "renju", "black": "Ann Lee", "white": "Bo Kim", "length": 7, "winner": "black"}
    ],
    "contest-c5.txt": [
        FIVE | {"black": "东队", "white": "西队", "moves": "h8 h9 j10 i9", "winner": "white"}
    ],
    "line-named-openings.txt": [{"game": "reversi", "length": 5}, {"game": "reversi", "length": 4}],
    "spelling-ps.txt": [{"game": "reversi", "length": 62}],
    "spelling-half.pgn": [{"length": 4, "winner": "draw"}],
    "pgn-escape.pgn": [{"moves": "f5 d6 c3"}],
    "result-1-0.sgf": [{"winner": "white"}],
    "result-chinese.sgf": [{"winner": "black"}],
    "guess-connect6-turns.txt": [{"game": "connect6", "size": 19, "length": 12, "winner": "black"}],
    "guess-renlib.lib": [{"game": "renju"}],
    "renju-unclaimed.sgf": [{"game": "renju", "length": 11, "winner": "black"}],
    "tree-two-games.sgf": [
        {"black": "Ann", "moves": "h8 h9", "winner": "black"},
        {"black": "Cy", "moves": "h8 i9", "winner": "white"},
    ],
}


@pytest.mark.parametrize("command, expected", READINGS.items(), ids=list(READINGS))
def test_show_reads(command, expected):
    name, *options = command.split()
    result = cli("show", "--json", CASES / name, *options)
    assert result.returncode == 0, result.stderr
    assert ("--encoding" in result.stderr) == (command == "charset-sjis-undeclared.sgf")
    games = json_lines(result.stdout)
    assert len(games) == len(expected)
    for game, wanted in zip(games, expected):
        moves = game["moves"]
        game |= {"moves": " ".join(moves), "length": len(moves), "last": moves[-1]}
        assert {field: game[field] for field in wanted} == wanted


@pytest.mark.parametrize("name, scores", [
    ("table-reversi.csv", ["40–24", "27–37"]),
    ("line-trailing-result.txt", ["35–29", "26–38"]),
])
def test_each_line_is_a_game(name, scores):
    result = cli("show", CASES / name)
    assert (result.returncode, result.stderr) == (0, "")
    assert re.findall(r"Reversi 8×8 .* (\d+–\d+)", result.stdout) == scores


def test_go_is_skipped_by_name():
    result = cli("show", CASES / "go-nogm.sgf")
    assert result.stdout == ""
    assert "Game 1 was skipped: it is a game of Go" in result.stderr


@pytest.mark.parametrize("name, format, parts", [
    ("tree-comments.lib", "sgf",
     [";B[hh];W[hg](;B[hf]C[first try];W[gg])(;B[ig]C[the better way];W[ih];B[gi]))"]),
    ("loss-notes.sgf", "sgf",
     ["RU[Soosyrv-8]", "BR[3d]WR[1k]RO[4]PC[Town]TM[600]", "C[usual]BL[590]",
      "(;W[ig];B[ie])(;W[gg]C[also fine])"]),
    ("loss-times.psq", "psq", ["8,8,08,7,15209,8,33009,7,870one.exe"]),
    ("pgn-dated.pgn", "sgf", ["DT[2024-03-16]", "PC[Paris]", "RO[3]"]),
    ("pgn-dated.pgn", "pgn", ['[Site "Paris"][Date "2024.03.16"][Round "3"]']),
    ("pgn-dated.pgn", "ggf", ["PC[Paris]", "DT[2024.03.16]", "RO[3]"]),
])
def test_convert_keeps(name, format, parts):
    result = cli("convert", CASES / name, "--to", format)
    assert result.returncode == 0 and "Left out" not in result.stderr
    for part in parts:
        assert part in result.stdout.replace("\n", "")
