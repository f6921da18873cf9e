"""`import`, `undo-import` and `games`, on new libraries and on one that a release made."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from harness.offline import json_lines
from harness.paths import CLI, DATA

CASES = Path(__file__).parent / "cases"
RELEASED = Path(__file__).parent.parent / "formats" / "4"
WTHOR = DATA / "reversi" / "games" / "wthor" / "WTH_2025.wtb"
PGN = DATA / "reversi" / "games" / "pgn" / "wthor_2025.pgn"


class Library:
    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "parlour" / "profiles" / "default" / "parlour.db"
        self.env = {"LC_ALL": "C.UTF-8", "XDG_DATA_HOME": str(folder)}

    def run(self, *words, stdin=""):
        result = subprocess.run(
            [CLI, *words], input=stdin, capture_output=True, encoding="utf-8", env=self.env
        )
        sys.stderr.write(result.stderr)
        return result

    def json(self, *words, stdin=""):
        result = self.run(*words, "--json", stdin=stdin)
        assert result.returncode == 0
        return json_lines(result.stdout)

    def blacks(self):
        return [game["black"] for game in self.json("games")]

    def sql(self, script):
        with closing(sqlite3.connect(self.path)) as database:
            database.executescript(script)


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path)


@pytest.fixture
def released(library):
    library.path.parent.mkdir(parents=True)
    library.sql((RELEASED / "library.sql").read_text())
    return library


def assert_has_notes(sgf):
    for part in "Soosyrv-8 BR[3d] WR[1k] RO[4] PC[Town] TM[600] BL[590] C[usual] W[gg]".split():
        assert part in sgf
    assert "C[also fine]" in sgf


def test_notes_come_back(library):
    library.json("import", CASES / "loss-notes.sgf")
    assert_has_notes(library.run("games", "--sgf").stdout)


def test_games_that_differ_in_round_are_two(library):
    path = CASES / "library-rounds.pgn"
    assert library.json("import", path, path) == [{"added": 2, "duplicates": 2}]


def test_dates_sort_however_they_are_written(library):
    library.json("import", CASES / "library-date.sgf")
    assert library.blacks() == ["New", "Old"]


@pytest.mark.skipif(not WTHOR.exists(), reason="the outside test data is missing")
@pytest.mark.parametrize("order", [1, -1])
def test_wthor_and_its_pgn_are_the_same_games(library, order):
    assert library.json("import", *[WTHOR, PGN][::order]) == [{"added": 2010, "duplicates": 2010}]


@pytest.mark.skipif(not WTHOR.exists(), reason="the outside test data is missing")
def test_wthor_without_its_names_gets_them_later_and_loses_them_again(library, tmp_path):
    (tmp_path / WTHOR.name).symlink_to(WTHOR)
    library.json("import", tmp_path / WTHOR.name)
    assert library.json("import", PGN) == [{"added": 0, "duplicates": 2010, "filled": 2010}]
    assert library.json("games", "--player", "ogura ryutaro", "--limit", "1")
    assert library.json("undo-import") == [{"removed": 0, "reverted": 2010, "kept": 0}]
    assert library.json("games", "--player", "ogura") == []
    assert "2010 games were removed" in library.run("undo-import").stdout
    assert library.blacks() == []
    assert "no import to undo" in library.run("undo-import").stderr


def test_what_contradicts_the_library_is_told(library):
    game = "(;GM[4]SZ[15]PB[Ann]PW[Bo]BR[{}];B[hh]C[{}])"
    library.json("import", "-", stdin=game.format("1d", "one"))
    said = library.run("import", "-", stdin=game.format("2d", "two")).stdout
    assert "filled in for 1 game" in said and "In 1 game, details that contradict" in said
    assert "C[one\n\ntwo]" in library.run("games", "--sgf").stdout


def test_a_released_library_opens_whole_and_in_order(released):
    stored = {game["id"]: game for game in json_lines((RELEASED / "library.jsonl").read_text())}
    listed = released.json("games")
    assert len(listed) == len(stored)
    assert all(game.items() >= stored[game["id"]].items() for game in listed)
    assert [game["black"] for game in listed] == ["Cy", "Ann", "Ann", "New", "", "Old"]
    assert released.json("restore") == [{"restored": 1}]


def test_a_released_library_is_filled_in(released):
    ids = {game["id"] for game in released.json("games")}
    before = released.run("games", "--sgf").stdout
    later = '[Event "Paris Open"]\n[Black "Cy"]\n[White "Di"]\n\nf5 d6 c3\n\n'
    later += '[Black "Ed"]\n[White "Flo"]\n\nf5 f6 e6\n'
    assert released.json("import", *sorted(CASES.iterdir()), "-", stdin=later) == [
        {"added": 1, "duplicates": 6, "filled": 3}
    ]
    assert ids < {game["id"] for game in released.json("games")} and "Ed" in released.blacks()
    assert_has_notes(released.run("games", "--sgf").stdout)
    released.json("undo-import")
    assert released.run("games", "--sgf").stdout == before


def test_only_time_that_has_passed_erases_a_deleted_game(released):
    day = 24 * 3600 * 1000

    def deleted_after(change):
        released.sql(change)
        released.json("import", CASES / "library-date.sgf")
        return len(released.json("games", "--deleted"))

    # To the program, these are a date that has leapt ahead, in this boot and then across one.
    assert deleted_after(f"UPDATE library SET deleted = deleted - 400 * {day} WHERE deleted") == 1
    assert deleted_after(f"UPDATE deletions SET date = date - 400 * {day}") == 1
    uptime = int(float(Path("/proc/uptime").read_text().split()[0]) * 1000)
    reboot = f"UPDATE deletions SET boot = 2, date = date - 400 * {day}, age = "
    assert deleted_after(reboot + str(27 * day - uptime)) == 1
    assert deleted_after(reboot + str(28 * day)) == 0


def test_a_long_import_leaves_the_database_free_between_its_writes(library, tmp_path):
    games = "".join(f"(;GM[4]SZ[15]PB[{number}];B[hh])" for number in range(3000))
    (tmp_path / "many.sgf").write_text(games)
    library.json("import", CASES / "library-date.sgf")
    counts = set()
    command = [CLI, "import", "--json", tmp_path / "many.sgf"]
    with subprocess.Popen(command, env=library.env, stdout=subprocess.PIPE) as importer:
        with closing(sqlite3.connect(library.path, timeout=60, isolation_level=None)) as database:
            while importer.poll() is None and len(counts) < 3:
                database.execute("BEGIN IMMEDIATE")
                counts.add(database.execute("SELECT count(*) FROM library").fetchone())
                database.execute("COMMIT")
                database.execute("SELECT sum(length(sgf)) FROM library_texts").fetchone()
        assert json.load(importer.stdout)["added"] == 3000
    assert len(counts) == 3
