"""Clocks through real breaks. tests/match/test-breaks.c has the exact figures for every fault."""

import pytest

from harness.games import play, start_game

BASE = 600_000


def saying(words):
    return lambda event: words in event["message"]


@pytest.fixture
def match(pair):
    """Ada is to move, and on the clock."""
    match = start_game(*pair, "gomoku clock=10+0")
    play(*pair, ["a1", "b1"])
    return match


def assert_charged_for_all_her_turn(ada, bo):
    """Ada moves. The two events that bound her turn are Bo's, who has been there throughout."""
    began = bo.seen("move", ply=2)[0]["at"]
    ada.send("/move c1")
    move = bo.expect("move", ply=3)
    turn = 1000 * (move["at"] - began)
    assert turn - 3000 <= BASE - move["clocks"]["black"] <= turn + 1000
    assert move["clocks"]["white"] == BASE


def think(bo, join):
    """Another pair's flag fall shows that four seconds have passed."""
    cy, di = join(bo.host, "Cy"), join(bo.host, "Di")
    cy.meet(di)
    start_game(cy, di, "gomoku clock=0.07+0")
    play(cy, di, ["a1", "b1"])
    cy.expect("end", reason="time")


def test_a_turn_and_its_time_outlive_a_kill(pair, match, join):
    ada, bo = pair
    think(bo, join)
    ada.kill()
    ada = join(ada.host, "Ada")
    ada.expect("start", match=match)
    assert_charged_for_all_her_turn(ada, bo)


def test_one_who_unplugs_is_offline_and_gains_nothing(pair, match):
    ada, bo = pair
    ada.host.fault("unplug")
    ada.expect("away", saying("You are offline"))
    ada.refused("/claim", "You are offline")
    ada.send("/adjourn")
    ada.expect("notice", saying("put aside"))
    bo.expect("peer", id=ada.id, state="left")
    ada.host.fault("plug")
    ada.expect("start", match=match)
    assert_charged_for_all_her_turn(ada, bo)


def test_a_flag_falls_after_a_restart(pair, join):
    ada, bo = pair
    start_game(ada, bo, "gomoku clock=0.1+0")
    play(ada, bo, ["a1", "b1"])
    bo.kill()
    join(bo.host, "Bo").expect("end", reason="time", winner="white")


def test_a_local_game_gives_way(pair, match, join):
    ada, bo = pair
    ada.quit()
    ada = join(ada.host, "Ada", wait=False)
    ada.send("/local reversi")
    ada.wait_until_ready()
    ada.expect("start", match=match)
    play(ada, bo, ["c1"], 3)


def test_an_adjournment_is_asked_for_and_stops_the_clocks(pair, match, join):
    ada, bo = pair
    ada.send("/adjourn")
    bo.expect("offer", kind="adjourn")
    bo.send("/accept")
    for client in pair:
        client.expect("notice", saying("is adjourned"))
    think(bo, join)
    ada.send("/resume Bo")
    ada.expect("notice", saying("clocks wait"))
    ada.send("/move c1")
    agreed = ada.seen("notice")[0]["at"] - bo.seen("move", ply=2)[0]["at"]
    assert BASE - bo.expect("move", ply=3)["clocks"]["black"] <= 1000 * agreed + 1000


def test_quitting_says_that_the_clock_will_run(pair, match):
    pair[0].send("/quit")
    pair[0].expect("warning", saying("Your clock will run"))


def test_watchers_are_told_who_has_left_and_come_back(pair, match, join):
    ada, bo = pair
    cy = join(ada.host, "Cy")
    cy.expect("peer", id=ada.id, status="playing")
    cy.send("/watch Ada")
    cy.expect("start", match=match)
    bo.quit()
    cy.expect("away", saying("Bo has left"))
    join(bo.host, "Bo")
    cy.expect("back", saying("Bo is back"))


def test_starting_again_in_another_room_is_being_away(pair, match, join):
    ada, bo = pair
    ada.quit()
    (ada.host.home / "room").write_text("somewhere else")
    hidden = join(ada.host, "Ada", "--room-file", ada.host.home / "room")
    think(bo, join)
    hidden.quit()
    ada = join(ada.host, "Ada")
    ada.expect("start", match=match)
    assert_charged_for_all_her_turn(ada, bo)
