"""Watching other people's games."""

import pytest

from harness.games import GOMOKU_BLACK_WINS, play, start_game


@pytest.fixture
def club(hosts, join):
    first, second = hosts(2)
    members = [join(first, "Ada"), join(second, "Bo"), join(first, "Cy"), join(second, "Di")]
    for number, member in enumerate(members):
        member.meet(*members[:number])
    return members


def watch(watcher, player):
    watcher.expect("peer", id=player.id, status="playing")
    watcher.send(f"/watch {player.name}")
    return watcher.expect("start")


def test_watchers_join_with_the_moves_so_far_and_are_heard_after_the_game(club):
    ada, bo, cy, di = club
    match = start_game(ada, bo, "gomoku")
    play(ada, bo, GOMOKU_BLACK_WINS[:3])
    for watcher, player in ((cy, ada), (di, bo)):
        start = watch(watcher, player)
        assert (start["match"], start["moves"]) == (match, GOMOKU_BLACK_WINS[:3])
    cy.refused("/move a1", "only watching")
    di.send("I am watching")
    cy.expect("chat", from_="Di")

    cy.send("/say block the row")
    di.expect("chat", scope="game", text="block the row")
    cy.send("still here")
    bo.expect("chat", text="still here")
    assert not bo.seen("chat", scope="game")

    play(ada, bo, GOMOKU_BLACK_WINS[3:], 4)
    for watcher in (cy, di):
        watcher.expect("end", match=match, winner="black")
        assert [event["action"] for event in watcher.seen("move")] == GOMOKU_BLACK_WINS[3:]
    for player in (ada, bo):
        player.expect("chat", scope="game", from_="Cy", text="block the row")


def test_watching_neither_makes_a_player_busy_nor_outlasts_unwatch(club):
    ada, bo, cy, di = club
    watched = start_game(ada, bo)
    watch(cy, ada)
    watch(di, ada)
    di.send("/unwatch")
    di.expect("reply")
    start_game(di, cy, "gomoku")
    play(ada, bo, ["d3"])
    play(di, cy, ["h8"])
    for watcher in (cy, di):
        assert not watcher.seen("move", match=watched) and not watcher.seen("error")


def test_a_private_game_cannot_be_watched(club):
    ada, bo, cy, _ = club
    cy.refused("/watch Ada", "not playing")
    start_game(ada, bo, "reversi private=yes")
    assert "opponent" not in cy.expect("peer", id=ada.id, status="playing")
    cy.refused("/watch Ada", "private game")


def test_a_watcher_follows_a_game_through_a_players_restart(club, join):
    ada, bo, cy, _ = club
    start_game(ada, bo)
    watch(cy, ada)
    ada.kill()
    ada = join(ada.host, "Ada")
    ada.expect("start")
    play(ada, bo, ["d3", "c3"])
    cy.expect("move", ply=2, action="c3")
    assert len(cy.seen("move")) == 2
