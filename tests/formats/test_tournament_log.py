"""A log in the second format, with every kind of entry. Each line of the file is one, in Base64."""

import base64
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from harness.games import GOMOKU_BLACK_WINS
from harness.offline import cli, json_lines

STORED = Path(__file__).parent / "5"


def test_a_log_with_rulings_and_names_opens_whole(hosts, join):
    host = hosts(1)[0]
    wanted = json.loads((STORED / "tournament.json").read_text())
    key = bytes.fromhex(wanted["tournament"])
    lines = (STORED / "tournament-log.txt").read_text().split()
    join(host, "Ada", "--discovery", "off").quit()
    with closing(sqlite3.connect(host.profiles / "default" / "parlour.db")) as database, database:
        database.execute(
            "INSERT INTO tournaments (id, title, finished, wanted, updated) "
            "VALUES (?, ?, 1, 0, strftime('%s', 'now'))", (key, wanted["title"]))
        database.executemany(
            "INSERT INTO tournament_entries (tournament, position, bytes) VALUES (?, ?, ?)",
            [(key, position, base64.b64decode(line)) for position, line in enumerate(lines)])

    told = join(host, "Ada", "--discovery", "off").expect("tournament")
    for row, told_row in zip(wanted.pop("standings"), told["standings"], strict=True):
        assert told_row.items() >= row.items()
    assert told.items() >= wanted.items()
    sgf = host.cli("tournament", wanted["title"], "--to", "sgf").stdout
    first = json_lines(cli("show", "--json", "-", stdin=sgf).stdout)[0]
    assert (first["black"], first["moves"]) == ("李明", GOMOKU_BLACK_WINS)
