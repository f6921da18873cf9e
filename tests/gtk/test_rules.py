"""Openings, fouls, captures and double turns in a real window, for players and for a watcher."""

from desktop.driver import GREEN, PURPLE
from harness.games import act, start_game


def is_shaded(window, point, size=15):
    red, _, _ = window.colour_by(point, size, 8, 8)
    return red < 190


def is_barred(window, point):
    red, green, _ = window.colour_by(point, 15, 0, 0)
    return red > 150 and green < 70


def is_new(window, point):
    red, green, _ = window.colour_by(point, 19, 0, 0)
    return red > 200 and green < 70


def test_rules_are_chosen_once_and_kept_for_each_game(met):
    ada, bo = met
    ada.click("Challenge", inside="Bo")
    ada.click("How to Play Renju")
    ada.expect("two open threes", "Openings")
    ada.click("All Games")
    ada.click("Rules of Gomoku 15×15")
    ada.click("Other")
    ada.fill("Board size", "10")
    ada.click("Long Pro")
    ada.expect("outside the central 7×7")
    ada.click("Send the Challenge")
    first = bo.expect("challenge", game="gomoku")["options"]
    assert "10" in str(first) and "long-pro" in str(first)

    ada.click("Cancel")
    ada.challenge("Bo", "Pente")
    bo.expect("challenge", game="pente")
    ada.click("Cancel")
    ada.challenge("Bo", "Gomoku")
    assert bo.expect("challenge", game="gomoku")["options"] == first


def test_swap2_is_guided_and_the_colours_follow_the_swap(met):
    ada, bo = met
    bo.send("/challenge Ada gomoku-standard opening=swap2")
    ada.click("Accept")
    ada.expect("Bo places a black stone", "Swap2: One player places")
    board = ada.settled("Board")
    act(bo, "h8 h9 a1")
    ada.expect("Choose your colour", "Stay White", "Swap to Black")
    ada.until(lambda: ada.frame_colour() == GREEN, "a green frame")
    assert ada.settled("Board") == board
    ada.click_point("c3", 15)
    ada.expect("First choose with the buttons")
    ada.click("Add Two Stones")
    ada.expect("Place a white stone")
    ada.click_points("a15 i8", 15)
    bo.expect("move", action="i8")

    act(bo, "swap b15")
    ada.expect("Ada now has Black", "Bo swaps colours.", "Your turn")
    ada.until(lambda: ada.frame_colour() == PURPLE, "a purple frame")
    for mine, theirs in (("j8", "c15"), ("k8", "d15")):
        ada.move(mine, 15)
        bo.expect("move", action=mine)
        act(bo, theirs)
    ada.move("l8", 15)
    bo.expect("end", winner="black")
    ada.expect("You won", "Black · 1 win")


def test_renju_has_regions_offers_forbidden_points_and_passes(met):
    ada, bo = met
    bo.send("/challenge Ada renju opening=rif colour=white")
    ada.click("Accept")
    ada.move("h8", 15)
    ada.expect("within the central 3×3")
    ada.until(lambda: is_shaded(ada, "j8") and not is_shaded(ada, "g7"), "the region")
    ada.click_point("a1", 15)
    ada.expect("nearer the centre")
    ada.click_points("h9 i8", 15)
    bo.expect("move", action="i8")
    act(bo, "stay g10")

    ada.expect("number 1 of 2")
    ada.click_points("j9 j9", 15)
    ada.expect("j9 is an illegal move: that point is offered already")
    ada.click_point("c3", 15)
    bo.expect("move", action="offer:c3")
    ada.expect("Offered: j9 c3", "Bo to pick")
    act(bo, "pick:j9 a1")
    ada.expect("Pass")
    assert not is_barred(ada, "j8")
    ada.move("j10", 15)
    bo.expect("move", action="j10")
    act(bo, "pass")

    ada.expect("Bo passed")
    ada.until(lambda: is_barred(ada, "j8"), "the forbidden point")
    ada.click_point("j8", 15)
    ada.expect("a double three is forbidden")
    ada.click("Pass")
    bo.expect("end", winner="draw")
    ada.expect("Both players passed")


def test_foul_is_unmarked_and_its_claim_gives_nothing_away(hosts, launch):
    ada = launch(*hosts(1), "Ada")
    ada.start_local("Rules of Renju 15×15", "Fouls are unmarked, and must be claimed")
    ada.click_points("h8 a1 i8 a3 j9 a5 j10", 15)
    ada.expect("j10")
    ada.click("Claim a Foul")
    ada.expect("the last move was not a foul")
    ada.click_point("a7", 15)
    ada.expect("Ada to move")
    assert not is_barred(ada, "j8")
    ada.click_point("j8", 15)
    ada.expect("Guest to move")
    ada.press("shift+Tab")
    ada.find("Claim a Foul", state="focused")
    ada.press("Return")
    ada.expect("Guest won", "Black made a double three")


def test_watcher_sees_double_turns_and_captures(met, join):
    ada, bo = met
    cy = join(bo.host, "Cy")
    bo.meet(cy)
    both = (bo, cy)
    start_game(bo, cy, "connect6")
    act(bo, "j10", both)
    act(cy, "k10 k12", both)
    ada.click("Watch", inside="Bo")
    ada.expect("Bo places two stones", "k10 k12")
    ada.until(lambda: is_new(ada, "k10") and is_new(ada, "k12"), "both stones marked")
    act(bo, "a1", both)
    ada.expect("Bo places the second stone")
    ada.until(lambda: is_new(ada, "a1") and not is_new(ada, "k12"), "one stone marked")
    bo.send("/resign")
    ada.expect("Cy won")
    ada.click("Lobby", "radio button")

    start_game(bo, cy, "pente")
    ada.click("Watch", inside="Cy")
    ada.expect("Bo places a black stone")
    for player, point in zip((bo, cy, bo, cy, bo), "j10 k10 d4 l10 m10".split()):
        act(player, point, both)
    ada.expect("1 of 5 pairs taken", "0 of 5 pairs taken")
    ada.until(lambda: ada.colour_by("k10", 19, 4, 4)[2] < 160, "the captives to leave")
    ada.press("F1")
    ada.expect("How to Play Pente", "you capture that pair")
