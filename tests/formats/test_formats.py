"""Files that an earlier release wrote. Each numbered folder is one format, and never changes.

The keys in them belong to test players and protect nothing.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from harness.games import GOMOKU_BLACK_WINS, REVERSI_WIPEOUT, act, play
from harness.offline import cli, json_lines

FORMATS = Path(__file__).parent


def install(profile, host):
    folder = host.profiles / "default"
    folder.mkdir(parents=True)
    for name in ("identity.key", "settings.ini"):
        shutil.copyfile(profile / name, folder / name)
    with closing(sqlite3.connect(folder / "parlour.db")) as database:
        database.executescript((profile / "parlour.sql").read_text())


def test_profiles_and_records_open_whole(hosts, join):
    stored = FORMATS / "1"
    first, second = hosts(2)
    install(stored / "ada", first)
    install(stored / "li", second)
    record = json.loads((stored / "record.json").read_text())
    assert "result is final" in first.cli("verify", stored / "record.json").stdout
    assert json.loads(first.cli("export", record["match"]).stdout).items() >= record.items()
    assert record["moves"] == REVERSI_WIPEOUT

    ada, li = join(first, None), join(second, None)
    assert (ada.name, ada.id, li.name) == ("Ada", record["black_id"], "李明")
    for client in (ada, li):
        client.expect("start", moves=GOMOKU_BLACK_WINS[:4])
    play(ada, li, GOMOKU_BLACK_WINS[4:], 5)
    assert "you lead 2–0" in ada.expect("end")["message"]
    assert ada.ask("/history 李明") == "<李明> 你好"
    assert "You have verified" in ada.ask("/verify 李明")
    assert "Typed address: 10.77.0.2:7465" in ada.ask("/network")
    assert "no longer blocked" in ada.ask("/unblock Cy")
    ada.refused("hello", "games only")
    assert not li.seen("error")


def test_openings_and_games_on_this_computer_open_whole(hosts, join, tmp_path):
    stored, host = FORMATS / "2", hosts(1)[0]
    install(stored / "ada", host)
    games = json_lines((stored / "history.jsonl").read_text())
    for game, listed in zip(games, json_lines(host.cli("history", "--json").stdout), strict=True):
        assert listed.items() >= game.items()
        (tmp_path / "record").write_text(host.cli("export", game["match"]).stdout)
        host.cli("verify", tmp_path / "record")

    ada = join(host, None, "--discovery", "off")
    assert "parlour-cli" in ada.ask("/engine")
    ada.send("/resume")
    ada.expect("start", game="pente", white="Computer 2")
    act(ada, "a1")
    ada.expect("move", ply=4)
    ada.quit()
    with closing(sqlite3.connect(host.profiles / "default" / "parlour.db")) as database:
        (lessons,) = database.execute("SELECT count(*) FROM lessons").fetchone()
    assert lessons == (stored / "ada" / "parlour.sql").read_text().count('INTO "lessons"') > 0


def test_games_from_before_the_library_are_in_it(hosts):
    stored, host = FORMATS / "2", hosts(1)[0]
    install(stored / "ada", host)
    path = host.profiles / "default" / "parlour.db"
    before = path.read_bytes()
    wanted = {g["match"]: g["moves"] for g in json_lines((stored / "history.jsonl").read_text())}

    def listed():
        return {g["id"]: g["moves"] for g in json_lines(host.cli("games", "--json").stdout)}

    assert listed() == wanted and path.read_bytes() == before
    host.cli("delete", wanted.popitem()[0])
    assert listed() == wanted


def test_the_library_and_its_reviews_open_whole(hosts):
    stored, host = FORMATS / "3", hosts(1)[0]
    install(stored / "ada", host)
    for name, words in (
        ("games", ["games"]), ("deleted", ["games", "--deleted"]), ("history", ["history"]),
        ("record", ["record", "李明"]),
    ):
        lines = json_lines((stored / f"{name}.jsonl").read_text())
        for line, listed in zip(lines, json_lines(host.cli(*words, "--json").stdout), strict=True):
            assert listed.items() >= line.items()
    (review,) = json_lines((stored / "review.jsonl").read_text())
    reviewed = json_lines((stored / "history.jsonl").read_text())[0]["match"]
    # It was stored by the first method, whose verdicts were unsound, so it is made again.
    again = json.loads(host.cli("review", "--json", reviewed).stdout)
    assert again["made_by"]["method"] == 2
    for old, new in zip(review["moves"], again["moves"], strict=True):
        assert new.keys() >= old.keys() and new["action"] == old["action"]

    (host.home / "again.sgf").write_text(host.cli("games", "--sgf").stdout)
    assert json.loads(host.cli("import", "--json", host.home / "again.sgf").stdout)["added"] == 0


def test_a_tournament_opens_whole(hosts, join):
    stored, host = FORMATS / "4", hosts(1)[0]
    install(stored / "ada", host)
    with closing(sqlite3.connect(host.profiles / "default" / "parlour.db")) as database, database:
        database.execute("UPDATE tournaments SET updated = strftime('%s', 'now')")
    ada = join(host, None, "--discovery", "off")
    wanted, told = json.loads((stored / "tournament.json").read_text()), ada.expect("tournament")
    for row, told_row in zip(wanted.pop("standings"), told["standings"], strict=True):
        assert told_row.items() >= row.items()
    assert told.items() >= wanted.items()
    games = host.cli("tournament", wanted["title"], "--to", "sgf").stdout
    assert json.loads(cli("show", "--json", "-", stdin=games).stdout)["moves"] == GOMOKU_BLACK_WINS
