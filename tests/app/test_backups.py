"""A whole profile as one file."""

import hashlib
import json
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from harness.games import REVERSI_WIPEOUT, play, start_game
from harness.paths import SOURCE

FORMATS = SOURCE / "tests" / "formats"


def seal(path):
    data = path.read_bytes()
    path.write_bytes(data + hashlib.blake2b(data, digest_size=32).digest())


def write_backup(path, release, change=""):
    """From the documented format, and a profile that an earlier release wrote."""
    stored = FORMATS / release / "ada"
    secret = bytes.fromhex((stored / "identity.key").read_text().split()[2])
    with closing(sqlite3.connect(path)) as database:
        database.executescript(
            (stored / "parlour.sql").read_text() + "; PRAGMA application_id = 0x50726C72;"
            "CREATE TABLE backup (secret BLOB NOT NULL, settings TEXT NOT NULL)"
        )
        settings = (stored / "settings.ini").read_text()
        database.execute("INSERT INTO backup VALUES (?, ?)", (secret, settings))
        database.executescript(change)
    seal(path)
    return path


def matches(host, *options):
    lines = host.cli("history", "--json", *options).stdout.splitlines()
    return [json.loads(line)["match"] for line in lines]


def finish_a_game(ada, bo):
    match = start_game(ada, bo)
    play(ada, bo, REVERSI_WIPEOUT)
    for client in ada, bo:
        client.expect("final", match=match)
    return match


def refusal(host, *words):
    result = host.cli(*words, check=False)
    assert result.returncode == 1, result.stderr
    return result.stderr


def test_a_running_profile_is_saved_and_loads_over_its_crashed_self(pair, join):
    ada, bo = pair
    host, file = ada.host, ada.host.home / "ada's 100%?.parlour"
    first = finish_a_game(ada, bo)
    bo.send("/msg Ada before")
    ada.expect("chat", text="before")
    ada.ask("/chat all")
    ada.ask(f"/player save ~/{file.name}")
    assert "--replace" in refusal(host, "save-profile", file)
    host.cli("save-profile", file, "--replace")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert list(host.home.glob("ada*")) == [file]

    second = finish_a_game(ada, bo)
    assert "in use" in refusal(host, "load-profile", file, "--replace")
    ada.kill()
    bo.quit()
    assert (host.profiles / "default" / "parlour.db-wal").stat().st_size > 0
    said = refusal(host, "load-profile", file)
    assert "(2 games and 1 private conversation)" in said and "(1 game and" in said
    assert matches(host) == [first, second]

    host.cli("load-profile", file, "--replace")
    assert matches(host) == [first]
    assert [path.name for path in host.profiles.iterdir()] == ["default"]
    with closing(sqlite3.connect(host.profiles / "default" / "parlour.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert "chat=all" in (host.profiles / "default" / "settings.ini").read_text()
    again = join(host, "Ada")
    again.meet(join(bo.host, "Bo"))
    assert again.id == ada.id and again.ask("/history Bo") == "<Bo> before"


def test_a_player_moves_to_another_computer_and_goes_back_to_a_backup(pair, join):
    ada, bo = pair
    file = ada.host.home / "ada.parlour"
    match = finish_a_game(ada, bo)
    ada.ask(f"/player save {file}")
    assert "/player confirm" in ada.ask(f"/player save {file}")
    assert "is saved" in ada.ask("/player confirm")
    ada.quit()

    bo.send(f"/player load {file}")
    bo.expect("ready", id=ada.id, name="Ada", profile="2")
    assert matches(bo.host, "--profile", "Ada") == matches(bo.host, "--profile", "Bo") == [match]
    bo.ask("/player rename Changed")
    assert "replaces all that Changed has" in bo.ask(f"/player load {file}")
    bo.send("/player confirm")
    bo.expect("ready", id=ada.id, name="Ada", profile="2")
    assert not bo.seen("error")


@pytest.fixture(scope="module")
def desk(lasting_hosts):
    return lasting_hosts(1)[0]


@pytest.fixture
def host(desk):
    shutil.rmtree(desk.profiles, ignore_errors=True)
    return desk


@pytest.mark.parametrize("release", ["1", "2", "3", "4"])
def test_a_backup_of_an_earlier_format_is_migrated(host, tmp_path, release):
    file = write_backup(tmp_path / "old", release)
    with closing(sqlite3.connect(file)) as database:
        wanted = {match.hex() for (match,) in database.execute("SELECT match FROM games")}
    host.cli("load-profile", file, "--trust-engines")
    listed = set(matches(host))
    assert listed and listed <= wanted
    (player,) = map(json.loads, host.cli("players", "--json").stdout.splitlines())
    assert player["id"] in (FORMATS / release / "ada" / "identity.key").read_text()
    host.cli("save-profile", tmp_path / "new")
    host.cli("load-profile", tmp_path / "new", "--profile", "copy")
    assert set(matches(host, "--profile", "copy")) == listed


def flip_a_letter(data):
    return data.replace(b"name=Ada", b"name=Adb")


@pytest.mark.parametrize(
    "change, spoil, cause",
    [
        ("", lambda data: b"", "not a backup"),
        ("", lambda data: data[:len(data) // 2], "damaged or incomplete"),
        ("", flip_a_letter, "damaged or incomplete"),
        ("PRAGMA application_id = 0", bytes, "not a backup"),
        ("PRAGMA user_version = 999", bytes, "newer release"),
        ("PRAGMA user_version = 2", bytes, "tables are not"),
        ("CREATE TRIGGER t AFTER INSERT ON chat BEGIN DELETE FROM games; END", bytes, "tables are"),
        ("DROP TABLE backup; CREATE VIEW backup AS SELECT 1, 2", bytes, "tables are not"),
        ("UPDATE backup SET secret = x'00'", bytes, "damaged"),
        ("DELETE FROM backup", bytes, "damaged"),
        ("UPDATE backup SET settings = 'nonsense'", bytes, "settings are damaged"),
        ("INSERT INTO rivals VALUES (x'00', 'gtp:some-program')", bytes, "“gtp:some-program”"),
        ("UPDATE backup SET settings = '[computer]\nengines=gtp:other'", bytes, "--trust-engines"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(host, tmp_path, change, spoil, cause):
    host.cli("load-profile", write_backup(tmp_path / "good", "3"))
    before = matches(host)
    file = write_backup(tmp_path / "bad", "3", change)
    file.write_bytes(spoil(file.read_bytes()))
    assert cause in refusal(host, "load-profile", file, "--replace")
    assert matches(host) == before
    assert [path.name for path in host.profiles.iterdir()] == ["default"]


def test_a_backup_that_cannot_be_whole_leaves_the_last_one(host, tmp_path):
    assert "Nobody has played" in refusal(host, "save-profile", tmp_path / "none")
    file = write_backup(tmp_path / "good", "3")
    before = file.read_bytes()
    host.cli("load-profile", file)
    assert "not an ordinary file" in refusal(host, "save-profile", tmp_path)
    small = tmp_path / "small"
    small.mkdir()
    host.run("mount", "-n", "-t", "tmpfs", "-o", "size=16k", "tmpfs", small)
    assert "disk is full" in refusal(host, "save-profile", small / "backup")
    assert host.run("ls", "-A", small).stdout == ""

    for name in "identity.key", "parlour.db":
        (host.profiles / "default" / name).write_bytes(bytes(range(256)) * 16)
        assert name in refusal(host, "save-profile", file, "--replace")
    assert file.read_bytes() == before
    host.cli("load-profile", file, "--replace")
    assert [path.name for path in host.profiles.iterdir()] == ["default"] and matches(host)
