"""Real files from other programs, against the tables that come with them."""

import csv
import json
import re
import subprocess

import pytest

from harness.offline import cli
from harness.paths import CLI, DATA

REVERSI = DATA / "reversi"
GOMOKU = DATA / "gomoku" / "games"
RAYS = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1) if across or down]


def rows(folder):
    table = folder / "expected.tsv"
    if not table.exists():
        return [pytest.param(None, marks=pytest.mark.skip(f"{table} is absent"))]
    with table.open(encoding="utf-8", newline="") as lines:
        return [
            pytest.param(row, id=row["file"])
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


def show(path, *words):
    result = subprocess.run(
        [CLI, "show", "--json", *words, path], capture_output=True, encoding="utf-8",
        env={"LC_ALL": "C.UTF-8"},
    )
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


def square(name):
    return ord(name[0]) - ord("a"), int(name[1]) - 1


def flips(board, place, colour):
    flipped = []
    for across, down in RAYS:
        run, at = [], (place[0] + across, place[1] + down)
        while board.get(at, colour) != colour:
            run.append(at)
            at = (at[0] + across, at[1] + down)
        if at in board:
            flipped += run
    return flipped


def replay(game):
    """Moves placed, discs of each colour and whether it is over, by rules of this file's own."""
    start = game["start"] or {"black": ["e4", "d5"], "white": ["d4", "e5"], "turn": "black"}
    board = {square(name): colour for colour in ("black", "white") for name in start[colour]}
    turn = start["turn"]
    for move in game["moves"]:
        if move != "pass":
            flipped = flips(board, square(move), turn)
            assert flipped and square(move) not in board
            board.update(dict.fromkeys([square(move), *flipped], turn))
        turn = "white" if turn == "black" else "black"
    empty = [(x, y) for x in range(8) for y in range(8) if (x, y) not in board]
    over = not any(flips(board, place, colour) for place in empty for colour in ("black", "white"))
    discs = list(board.values())
    placed = len(game["moves"]) - game["moves"].count("pass")
    return placed, discs.count("black"), discs.count("white"), over


def numbers(row, *names):
    return tuple(int(row[name]) for name in names)


@pytest.mark.parametrize("row", rows(REVERSI))
def test_a_reversi_file_agrees_with_its_row(row):
    games, complaints = show(REVERSI / row["file"])
    ends = [replay(game) for game in games]
    if row["file"].endswith("ggs_mixed.ggf"):
        assert "Game 1 was skipped: Parlour does not play Reversi on a board of 4×4." in complaints
        assert [(game["number"], game["black"], game["white"]) for game in games] == [
            (2, "igor", "ant"), (3, "Saio1200", "Saio3000")
        ]
        assert ends == [(44, 19, 45, True), (60, 32, 32, True)]
        return

    first = games[0]
    assert (len(games), complaints, row["illegal_games"]) == (int(row["games"]), "", "-")
    assert (first["black"], first["white"]) == (row["black"], row["white"])
    assert ends[0][:3] == numbers(row, "moves", "black_discs", "white_discs")
    assert ends[0][3] == (row["finished"] == "yes")
    assert first["moves"].count("pass") == int(row["passes"])
    unfinished = [str(number) for number, end in enumerate(ends, 1) if not end[3]]
    assert (",".join(unfinished) or "-") == row["unfinished_games"]
    totals = tuple(map(sum, zip(*ends)))[:3]
    assert totals == numbers(row, "all_moves", "all_black_discs", "all_white_discs")
    for game, (_, black, white, over) in zip(games, ends):
        on_board = "black" if black > white else "white" if white > black else "draw"
        assert not over or game["winner"] == on_board


@pytest.mark.parametrize("row", rows(GOMOKU))
def test_a_five_in_a_row_file_agrees_with_its_row(row):
    path = GOMOKU / row["file"]
    game = show(path)[0][0]
    assert (game["size"], len(game["moves"])) == numbers(row, "size", "moves")
    assert game["moves"][-1] == row["last"]
    assert (game["game"] == "connect6") == path.name.startswith("connect6")
    if row["winner"] == "depends":
        assert show(path, "--game", "gomoku")[0][0]["winner"] == "white"
        assert show(path, "--game", "gomoku-standard")[0][0]["winner"] is None
    elif path.name == "gm4-no-semicolons.sgf":  # the table leaves out a result that is only stated
        assert (game["game"], game["winner"]) == ("renju", "black")
    else:
        assert (game["winner"] or "-") == row["winner"]


def test_wthor_and_its_pgn_twin_give_the_same_games():
    if not REVERSI.exists():
        pytest.skip(f"{REVERSI} is absent")

    def essence(path):
        return [
            (game["black"], game["white"], game["date"], game["moves"], game["winner"])
            for game in show(REVERSI / "games" / path)[0]
        ]

    assert essence("wthor/WTH_1977.wtb") == essence("pgn/wthor_1977.pgn")


@pytest.mark.parametrize("row", rows(GOMOKU))
def test_a_five_in_a_row_file_keeps_its_tree(row):
    result = cli("convert", GOMOKU / row["file"], "--to", "sgf")
    assert "cut off" not in result.stderr
    assert cli("convert", "-", "--to", "sgf", stdin=result.stdout).stdout == result.stdout
    if tree := re.match(r"tree of (\d+) nodes, (\d+) leaves", row["note"]):
        bare = re.sub(r"\[(\\.|[^]])*\]", "", result.stdout)
        assert len(re.findall(r";[BW]", bare)) == int(tree[1])
        assert len(re.findall(r"\([^()]*\)", bare)) == int(tree[2])
