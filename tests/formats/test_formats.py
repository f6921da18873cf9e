"""Files that an earlier release wrote. Each numbered folder is one format, and never changes.

The keys in them belong to test players and protect nothing.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from harness.games import GOMOKU_BLACK_WINS, REVERSI_WIPEOUT, play

FORMATS = sorted(Path(__file__).parent.glob("[0-9]*"))


def install(profile, host):
    folder = host.profiles / "default"
    folder.mkdir(parents=True)
    for name in ("identity.key", "settings.ini"):
        shutil.copyfile(profile / name, folder / name)
    with closing(sqlite3.connect(folder / "parlour.db")) as database:
        database.executescript((profile / "parlour.sql").read_text())


@pytest.mark.parametrize("stored", FORMATS, ids=lambda path: path.name)
def test_profiles_and_records_open_whole(hosts, join, stored):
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
