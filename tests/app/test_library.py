"""The library from the terminal, and what deleting a game means for its opponent."""

import sqlite3
from contextlib import closing

from harness.games import REVERSI_WIPEOUT, play, start_game
from harness.offline import json_lines

OLD_GAME = "(;GM[4]CA[UTF-8]SZ[15]PB[Zoë\x1b[2J]PW[Bo]DT[2001]RE[W+R];B[hh];W[ii])"


def printed(host, *words):
    return json_lines(host.cli(*words, "--json").stdout)


def ids(host, *options):
    return [game["id"] for game in printed(host, "games", *options)]


def refusal(host, *words):
    result = host.cli(*words, check=False)
    return result.returncode, result.stderr


def test_played_and_imported_games_are_searched_deleted_and_restored(pair):
    ada, bo = pair
    host, file = ada.host, ada.host.home / "games.sgf"
    match = start_game(bo, ada)
    play(bo, ada, REVERSI_WIPEOUT)
    ada.expect("final")
    file.write_text(host.cli("games", "--sgf").stdout + OLD_GAME.replace("[2J", "[2J\\]"))
    assert printed(host, "import", file, file) == [{"added": 1, "duplicates": 3}]

    played, imported = printed(host, "games")
    assert played.items() >= {
        "id": match, "source": "network", "own": "white", "moves": REVERSI_WIPEOUT,
    }.items()
    assert (imported["source"], imported["own"], imported["winner"]) == ("imported", None, "white")
    assert "\x1b" not in host.cli("games").stdout
    assert ids(host, "--player", "BO") == [match, imported["id"]]
    assert ids(host, "--player", "zoe", "--game", "gomoku") == [imported["id"]]
    assert (ids(host, "--result", "loss"), ids(host, "--result", "win")) == ([match], [])
    lost = {"wins": 0, "losses": 1, "draws": 0}
    assert printed(host, "record", "bo") == [
        {"name": "Bo", "id": bo.id, "games": {"reversi": lost}} | lost
    ]

    assert refusal(host, "delete", "--player", " ")[0] == 2
    assert "No game has the id “zz”" in refusal(host, "delete", match, "zz")[1]
    assert printed(host, "delete", match[:8].upper(), match) == [{"deleted": 1}]
    assert printed(host, "delete", "--game", "gomoku") == [{"deleted": 1}]
    assert ids(host) == printed(host, "history") == []
    assert printed(host, "restore") == [{"restored": 1}] and ids(host) == [imported["id"]]
    assert ids(host, "--deleted") == [match]
    host.cli("restore", match[:8])
    assert "no deletion to undo" in refusal(host, "restore")[1]
    assert printed(host, "history")[0]["standing"] == "final"


def test_a_deleted_unfinished_game_waits_until_it_is_restored(pair, join):
    ada, bo = pair
    match = start_game(ada, bo)
    play(ada, bo, REVERSI_WIPEOUT[:2])
    ada.host.cli("delete", match)
    play(ada, bo, REVERSI_WIPEOUT[2:4], 3)
    assert ids(ada.host) == [match]

    ada.quit()
    ada.host.cli("delete", match)
    ada = join(ada.host, "Ada")
    bo.expect("away")
    bo.expect("peer", id=ada.id, state="left")
    ada.expect("peer", name="Bo", state="joined")
    ada.refused("/resume Bo", "unfinished game")  # deleted, or none until Bo has asked for it
    assert ids(ada.host) == [] and not ada.seen("start")

    ada.host.cli("restore")
    for client in (ada, bo):
        client.expect("start", match=match, moves=REVERSI_WIPEOUT[:4])


def test_an_erased_game_leaves_nothing_and_the_opponent_cannot_bring_it_back(pair, join):
    ada, bo = pair
    match = start_game(ada, bo)
    play(ada, bo, REVERSI_WIPEOUT[:2])
    ada.quit()
    ada.host.cli("delete", match)
    path = ada.host.profiles / "default" / "parlour.db"
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE deletions SET age = 30 * 24 * 3600 * 1000")
    bo.quit()

    ada, bo = join(ada.host, "Ada"), join(bo.host, "Bo")
    ada.meet(bo)
    bo.send("/msg Ada this follows the sync")
    ada.expect("chat")
    ada.quit()
    assert ids(ada.host) == ids(ada.host, "--deleted") == [] and not ada.seen("start")
    with closing(sqlite3.connect(path)) as database:
        for table in ("games", "entries", "library_texts"):
            assert database.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)
