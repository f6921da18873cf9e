"""What changes a tournament from outside its games: rulings, names, outages and the date."""

import re
import sqlite3
from contextlib import closing

import pytest

from harness.games import GOMOKU_BLACK_WINS, play
from tournament.events import TITLE, begin, create, points, reaches, seats


def told(client, words, **options):
    return client.expect("notice", lambda event: words in event["message"], **options)


def test_a_ruling_names_any_round_after_the_end_and_is_undone(room):
    teacher, *bots = room("Teacher", "Bot1", "Bot2", "Bot3")
    create(teacher, "gomoku size=9 format=round-robin", bots)
    teacher.send("/tournament start")
    [(black, white)], [resting] = seats(bots, 1)
    played = points(reaches(teacher, state="finished"))
    teacher.quit()
    teacher = room.start("Teacher", black)
    teacher.meet(*bots)

    teacher.refused(f"/tournament result {resting.name} win round=1", "one of these: 2, 3")
    teacher.refused(f"/tournament result {black.name} win 1", "such as round=2")
    teacher.refused(f"/tournament result {black.name} undo round=1", "no ruling")
    black.refused(f"/tournament result {black.name} win round=1", "not running")
    reply = teacher.ask(f"/tournament result {black.name} none round=1")
    assert re.fullmatch(f"Round 1 · {black.name} 0–0 {white.name} · Ruling .played: .–..", reply)
    for one, other in ((black, white), (white, black)):
        told(one, f"Round 1 · The organiser has ruled that nobody scores in your game with "
                  f"{other.name}")
    reaches(resting, lambda event: sum(points(event).values()) == 2)
    assert "Ruling (played: " in teacher.host.cli("tournament", TITLE, "--to", "html").stdout

    teacher.ask(f"/tournament result {white.name} undo round=1")
    for one in (black, white):
        told(one, "counts as it was played")
    reaches(resting, lambda event: points(event) == played)


def test_a_game_goes_on_when_its_ruling_is_undone(room):
    teacher, *pupils = room("Teacher", "Ada", "Bo", "Cy")
    create(teacher, "gomoku format=swiss rounds=2 pace=manual clock=5+0", pupils)
    teacher.send("/tournament start")
    [(black, white)], _ = seats(pupils, 1)
    match = begin(black, white)
    play(black, white, GOMOKU_BLACK_WINS[:2])
    teacher.ask(f"/tournament result {black.name} loss")
    told(black, "ruled that you lost")
    told(white, "ruled that you won")
    black.refused(f"/move {GOMOKU_BLACK_WINS[2]}", "ruled that you lost")

    teacher.ask(f"/tournament result {black.name} undo")
    for pupil in (black, white):
        told(pupil, "undone the ruling")
        pupil.expect("start", match=match, moves=GOMOKU_BLACK_WINS[:2])
    play(black, white, GOMOKU_BLACK_WINS[2:], 3)
    reaches(teacher, lambda event: (points(event)[black.name], points(event)[white.name]) == (1, 0))


def test_names_follow_a_rename_until_the_organiser_sets_one(room):
    teacher, rude, bo = room("Teacher", "Rude", "Bo")
    create(teacher, "gomoku format=swiss rounds=1 pace=manual", [rude, bo])
    teacher.send("/tournament start")
    begin(*seats([rude, bo], 1)[0][0])
    bo.send("/resign")
    reaches(teacher, state="finished")

    rude.send("/name Ada")
    reaches(bo, lambda event: points(event) == {"Ada": 1, "Bo": 0})
    for export in ("csv", "html", "sgf"):
        text = bo.host.cli("tournament", TITLE, "--to", export, "--profile", "Bo").stdout
        assert "Ada" in text and "Rude" not in text

    assert "now called Ada L" in teacher.ask("/tournament name Ada Ada L")
    rude.send("/name Ruder")
    teacher.expect("peer", name="Ruder")
    teacher.send("/name Miss Wu")
    assert set(points(reaches(bo, organiser="Miss Wu"))) == {"Ada L", "Bo"}
    teacher.ask('/tournament name "Ada L"')
    reaches(bo, lambda event: set(points(event)) == {"Ruder", "Bo"})


def test_two_bots_play_on_in_an_arena_that_the_third_has_gone_from(room):
    teacher, ada, *bots = room("Teacher", "Ada", "Bot1", "Bot2")
    create(teacher, "gomoku size=9 format=arena", [ada, *bots])
    ada.quit()
    teacher.expect("peer", name="Ada", state="left")
    teacher.send("/tournament start")
    reaches(teacher, lambda event: sum(points(event).values()) >= 4)


def test_two_who_cannot_reach_the_organiser_report_through_a_third(room):
    teacher, *pupils = room("Teacher", "Ada", "Bo", "Cy")
    create(teacher, "gomoku format=swiss rounds=1 pace=manual", pupils)
    teacher.send("/tournament start")
    [(black, white)], [resting] = seats(pupils, 1)
    for one in (black, white):
        one.send("/block Teacher")
        teacher.expect("peer", name=one.name, state="left")
    begin(black, white)
    play(black, white, GOMOKU_BLACK_WINS)
    final = reaches(teacher, state="finished")
    assert points(final) == {black.name: 1, white.name: 0, resting.name: 1}


def test_the_stored_date_neither_hides_a_tournament_nor_keeps_it(room):
    (teacher,) = room("Teacher")
    create(teacher, "gomoku format=swiss")
    teacher.send("/tournament finish")
    reaches(teacher, state="finished")
    teacher.quit()

    def listed_after(change):
        with closing(sqlite3.connect(teacher.host.profiles / "Teacher" / "parlour.db")) as database:
            with database:
                database.execute(f"UPDATE tournaments SET {change}")
        again = room.start("Teacher")
        answer = again.ask("/tournament")
        again.quit()
        return TITLE in answer

    assert listed_after("updated = updated - 400 * 86400")
    assert not listed_after("updated = strftime('%s', 'now'), changed = changed - 13 * 3600000")


def test_the_organiser_is_told_of_an_outage_and_can_go_on(hosts, join, bot):
    first, second = hosts(2)
    teacher, ada = join(first, "Teacher"), join(second, "Ada")
    create(teacher, "gomoku format=swiss pace=manual", [ada, bot(first, "Bot", "--profile", "Bot")])
    teacher.send("/tournament start")
    ada.expect("paired")
    teacher.refused("/tournament resume", "not paused")
    first.fault("unplug")
    teacher.expect("warning", lambda event: "You are offline" in event["message"], timeout=40)
    assert "two minutes" in teacher.ask("/tournament resume")


@pytest.mark.slow
def test_an_outage_with_a_bot_beside_the_organiser_forfeits_nobody(hosts, join, bot):
    first, second = hosts(2)
    teacher = join(first, "Teacher")
    beside = bot(first, "Bot", "--profile", "Bot")
    pupils = [join(second, name, "--profile", name) for name in ("Ada", "Bo", "Cy")]
    create(teacher, "gomoku format=swiss rounds=1 pace=manual", [beside, *pupils])
    teacher.send("/tournament start")
    games, _ = seats([beside, *pupils], 1)
    first.fault("cut")
    [(black, white)] = [game for game in games if beside not in game]
    begin(black, white)
    play(black, white, GOMOKU_BLACK_WINS)
    teacher.expect("warning", lambda event: "nobody forfeits" in event["message"], timeout=40)
    with pytest.raises(AssertionError):
        reaches(teacher, lambda event: any(points(event).values()), timeout=125)

    first.fault("mend")
    scores = points(reaches(teacher, pending=1, timeout=60))
    assert {name for name, score in scores.items() if score} == {black.name}
    beside.expect("start", timeout=60)


@pytest.mark.parametrize("way", ["direct", pytest.param("relayed", marks=pytest.mark.slow)])
def test_an_absence_that_the_organiser_saw_is_charged(hosts, join, way):
    first, *others = hosts(3 if way == "direct" else 4)
    teacher = join(first, "Teacher")
    pupils = [join(host, name) for host, name in zip(others, ("Ada", "Bo", "Cy"))]
    create(teacher, "gomoku format=swiss rounds=1 pace=manual clock=5+0", pupils)
    teacher.send("/tournament start")
    [(black, white)], _ = seats(pupils, 1)
    if way == "relayed":
        black.send("/block Teacher")
        teacher.expect("peer", name=black.name, state="left")
    begin(black, white)
    play(black, white, GOMOKU_BLACK_WINS[:3])
    white.send("/move h6")
    black.expect("move", ply=4)

    white.host.fault("unplug")
    black.send("/move a1")
    teacher.expect("peer", name=white.name, state="left", timeout=30)
    white.host.fault("plug")
    white.expect("move", ply=5, timeout=40)
    white.expect("back")  # the charge would follow a move that was made sooner
    white.send("/move a2")
    assert black.expect("move", ply=6, timeout=30)["clocks"]["white"] < 296000


@pytest.mark.slow
def test_of_two_who_claim_the_one_whom_the_organiser_reached_wins(hosts, join):
    first, *others = hosts(3)
    teacher = join(first, "Teacher")
    pupils = [join(host, name) for host, name in zip(others, ("Ada", "Bo"))]
    create(teacher, "gomoku format=swiss rounds=1 pace=manual", pupils)
    teacher.send("/tournament start")
    [(black, white)], _ = seats(pupils, 1)
    begin(black, white)
    play(black, white, GOMOKU_BLACK_WINS[:4])
    white.host.fault("cut")
    black.expect("claimable", timeout=90)
    for pupil in (black, white):
        pupil.send("/claim")
    assert points(reaches(teacher, state="finished", timeout=30)) == {black.name: 1, white.name: 0}
    white.host.fault("mend")
    told(white, "You lost your game", timeout=60)
