"""`show` and `convert`, as a person or a script uses them."""

import json
import os
import resource
import struct
import subprocess

import pytest

from harness.offline import cli
from harness.paths import CLI

TWO_GAMES = "f5d6c3\ne6f4e3f6g5d6e7f5c5\n"


def games(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_show_gives_the_fields_of_the_contract():
    result = cli("show", "--json", "-", stdin="(;RU[0]SZ[9]PB[a \"b\"]RE[W+R]AB[ee];W[aa])")
    assert (result.returncode, result.stderr) == (0, "")
    assert games(result) == [{
        "number": 1, "game": "gomoku", "size": 9, "opening": "free", "black": 'a "b"', "white": "",
        "event": "", "date": "", "start": {"black": ["e5"], "white": [], "turn": "white"},
        "moves": ["a9"], "winner": "white",
    }]


def test_show_prints_the_rest_after_an_illegal_game():
    result = cli("show", "--json", "-", stdin="f5d6a1\n" + TWO_GAMES)
    assert result.returncode == 1
    assert "Game 1, move 3: a1 is an illegal move: it would flip no discs." in result.stderr
    assert [(game["number"], game["start"], game["winner"]) for game in games(result)] == [
        (2, None, None), (3, None, "black")
    ]


def test_a_bare_list_takes_the_game_and_size_that_are_given():
    [game] = games(cli("show", "--json", "--game", "pente", "--size", "13", "-", stdin="f5 d6"))
    assert (game["game"], game["size"], game["moves"]) == ("pente", 13, ["f5", "d6"])


def test_show_draws_a_single_game_and_keeps_names_as_text():
    result = cli("show", "-", stdin="(;GM[2]PB[\x1b[2J\u202ea]PW[\u009bb]RE[B+T];B[fe])")
    assert result.stdout.startswith("1  Reversi 8×8  [2Ja – b  Black won · On time\n    f5\n\n")
    assert "(X)" in result.stdout
    assert "(X)" not in cli("show", "-", stdin=TWO_GAMES).stdout


def test_wthor_finds_its_names_in_any_letter_case(tmp_path):
    def header(count, names):
        return struct.pack("<4BI2H4B", 20, 0, 1, 1, count, names, 1999, 8, 0, 0, 0)

    (tmp_path / "Wthor.Jou").write_bytes(header(0, 2) + struct.pack("20s20s", b"?", b"Ren\xe9"))
    (tmp_path / "wth.trn").write_bytes(header(0, 1) + struct.pack("26s", b"Open"))
    (tmp_path / "games").write_bytes(header(1, 0) + struct.pack("<3H2B60s", 0, 1, 9, 40, 0, b"8@"))
    [game] = games(cli("show", "--json", tmp_path / "games"))
    assert [game[field] for field in ("black", "white", "event", "date", "moves", "winner")] == [
        "René", "", "Open", "1999", ["f5", "d6"], "black"
    ]
    assert "list of names" in cli("show", tmp_path / "Wthor.Jou").stderr


@pytest.mark.parametrize("format", ["sgf", "PGN", "ggf", "transcript"])
def test_what_convert_prints_reads_back(format):
    converted = cli("convert", "-", "--to", format, stdin=TWO_GAMES)
    assert cli("convert", "-", "--to", "txt", stdin=converted.stdout).stdout == TWO_GAMES


def test_sgf_keeps_stones_ordinary_and_choices_private():
    text = cli("convert", "-", "--to", "sgf", stdin="gomoku opening=swap1: h8 swap a1").stdout
    assert text.endswith("SZ[15]RU[Freestyle]OPENING[swap1]\n;B[hh];CHOICE[swap];W[ao])\n")


def test_convert_saves_the_board_of_one_game(tmp_path):
    def picture(name, *words, stdin=TWO_GAMES):
        path = tmp_path / name
        result = cli("convert", "-", "--to", path.suffix[1:], "--output", path, *words, stdin=stdin)
        assert result.returncode == 0, result.stderr
        return path.read_bytes()

    early = picture("a.png", "--number", "2", "--ply", "2")
    assert early.startswith(b"\x89PNG")
    assert early == picture("b.png", stdin="e6f4") != picture("c.png", "--number", "2")
    assert b"<svg" in picture("d.svg", "--number", "1")


@pytest.mark.parametrize("words, status, message", [
    ("convert -", 2, "Give --to one of these formats: sgf, pgn, ggf, psq, transcript, png, svg."),
    ("convert - --to sgf --ply 1", 2, "--ply is for pictures."),
    ("convert - --to psq --number 1", 1, "that format is for Gomoku and Renju"),
    ("convert - --to svg", 1, "the file has 2. Choose one with --number."),
    ("convert - --to svg --number 1 --ply 4", 1, "Game 1 ends at move 3."),
    ("show - --number 3", 1, "The file has no game 3."),
    ("show absent.sgf", 1, "Cannot read absent.sgf: No such file or directory."),
    ("show - --encoding klingon", 2, "no such --encoding"),
    ("show", 2, "An argument is missing."),
])
def test_a_refusal_names_its_cause(words, status, message):
    result = cli(*words.split(), stdin=TWO_GAMES)
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    path = tmp_path / "huge"
    path.touch()
    os.truncate(path, 2**30 + 1)
    result = cli("show", path)
    assert result.returncode == 1
    assert "It is larger than 1.0" in result.stderr


@pytest.mark.parametrize("piped", [False, True])
def test_a_file_that_does_not_fit_in_memory_is_refused(tmp_path, piped):
    path = tmp_path / "large"
    path.touch()
    os.truncate(path, 400 * 2**20)
    # ASan needs more address space than any limit would leave, and has a limit of its own.
    sanitized = b"__asan_init" in CLI.read_bytes()
    limit = None if sanitized else lambda: resource.setrlimit(resource.RLIMIT_AS, (2**27, 2**27))
    with path.open("rb") as file:
        result = subprocess.run(
            [CLI, "show", "-" if piped else path], stdin=file, capture_output=True, text=True,
            env={"ASAN_OPTIONS": "allocator_may_return_null=1:max_allocation_size_mb=64"},
            preexec_fn=limit,
        )
    assert result.returncode == 1
    assert "It does not fit in memory." in result.stderr


def test_many_errors_are_summed_up():
    result = cli("show", "-", stdin="1. f5 d6\n" + "1. f5 f5\n" * 3000)
    lines = result.stderr.splitlines()
    assert (result.returncode, len(lines)) == (1, 22)
    assert "2980 more games have an illegal move." in lines[-2]
    assert "3000 games were left out." in lines[-1]


def test_an_assumed_game_is_named_until_it_is_given():
    assert "Assumed: Gomoku 15×15. To choose, give --game" in cli("show", "-", stdin="h8 h9").stderr
    assert cli("show", "--game", "renju", "-", stdin="h8 h9").stderr == ""


def test_show_counts_the_notes_and_convert_says_what_it_leaves_out():
    sgf = "(;GM[2]RO[4]PC[\u202eHall];B[fe]C[x]LB[aa:y](;W[df])(;W[ff]))"
    assert "\n    Round: 4 · Place: Hall\n    1 variation · 1 comment\n" in cli(
        "show", "-", stdin=sgf
    ).stdout
    for format, lost in {
        "sgf": None,
        "pgn": "labels and other marks",
        "ggf": "variations, comments, labels and other marks",
        "transcript": "tags such as the round and ratings, variations, comments, labels and other "
        "marks",
    }.items():
        result = cli("convert", "-", "--to", format, stdin=sgf)
        assert result.returncode == 0
        assert f"them: {lost}. " in result.stderr if lost else result.stderr == ""
