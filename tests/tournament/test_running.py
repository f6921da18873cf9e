"""Tournaments between real terminal clients."""

import csv
import re
import shutil

import pytest

from harness.games import GOMOKU_BLACK_WINS, play
from harness.offline import cli, json_lines
from tournament.events import TITLE, begin, create, enter, points, reaches, seats


def test_a_swiss_with_a_bye_a_late_entry_and_a_ruling(room):
    teacher, *pupils, late = room("Teacher", "Ada", "Bo", "=Cy", "Di")
    teacher.refused("/tournament start", "not running")
    teacher.refused("/tournament create Cup gomoku", "format=")
    teacher.refused("/tournament create Cup gomoku format=arena rounds=3", "Only a Swiss")
    teacher.refused("/tournament create Cup gomoku format=swiss private=yes", "public")
    create(teacher, "gomoku format=swiss rounds=2 pace=manual clock=5+0", pupils)
    pupils[0].refused("/tournament start", "not running")
    teacher.send("/tournament start")

    [(black, white)], [resting] = seats(pupils, 1)
    black.send("/challenge Di reversi")
    black.expect("error", lambda event: re.search("about to start|busy|starting", event["message"]))
    begin(black, white)
    black.refused("/abort", "cannot be aborted")
    play(black, white, GOMOKU_BLACK_WINS[:2])
    black.refused("/takeback", "no takebacks")
    teacher.refused("/tournament next", "no result yet")
    late.expect("peer", id=black.id, status="playing")
    late.send(f'/watch "{black.name}"')
    late.expect("start", moves=GOMOKU_BLACK_WINS[:2])
    play(black, white, GOMOKU_BLACK_WINS[2:], 3)
    after_one = reaches(late, round=1, pending=0)
    assert points(after_one) == {black.name: 1, white.name: 0, resting.name: 1}

    enter(late)
    reaches(teacher, lambda event: len(event["standings"]) == 4)
    teacher.send("/tournament pause")
    reaches(late, paused=True)
    teacher.send("/tournament next")
    games, _ = seats([*pupils, late], 2)
    assert {black, resting} in map(set, games) and {white, late} in map(set, games)
    for game in games:
        begin(*game)
    late.send("/resign")
    reaches(teacher, round=2, pending=1)
    teacher.send(f'/tournament result "{resting.name}" draw')

    final = {black.name: 1.5, resting.name: 1.5, white.name: 1, "Di": 0}
    for client in (teacher, late, *pupils):
        assert points(reaches(client, state="finished")) == final
    black.expect("notice", lambda event: "is a draw" in event["message"])
    assert "Gomoku" in teacher.ask("/tournament") and "1½" in late.ask("/tournament standings")

    host = teacher.host
    table = host.cli("tournament", TITLE, "--to", "csv").stdout
    cells = [cell for row in csv.reader(table.splitlines()) for cell in row]
    assert any(cell.endswith("=Cy") for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)
    sgf = host.cli("tournament", TITLE, "--to", "sgf", "--profile", "Di").stdout
    exported = json_lines(cli("show", "--json", "-", stdin=sgf).stdout)
    assert [(game["event"], game["moves"]) for game in exported] == [
        (TITLE, GOMOKU_BLACK_WINS), (TITLE, []),
    ]
    assert TITLE in host.cli("tournament").stdout
    assert host.cli("tournament", "Cup", check=False).returncode == 1


def test_invited_bots_play_a_round_robin_with_no_countdown(room):
    teacher, ada, *bots = room("Teacher", "Ada", "Bot1", "Bot2", "Bot3")
    create(teacher, "reversi format=round-robin", [ada])
    teacher.refused("/tournament start", "at least two")
    teacher.refused("/tournament invite Ada", "join for themselves")
    for bot in bots:
        teacher.send(f"/tournament invite {bot.name}")
    reaches(teacher, lambda event: len(event["standings"]) == 4)
    teacher.send("/tournament remove Ada")
    reaches(teacher, lambda event: len(event["standings"]) == 3)
    teacher.send("/tournament start")

    final = reaches(ada, state="finished")
    assert sum(points(final).values()) == 3 and not ada.seen("start")
    for bot in bots:
        assert bot.expect("final")["match"] != bot.expect("final")["match"]
    assert teacher.ask("/who").count("?") == 3, "three provisional ratings"


def test_leaving_forfeits_a_game_that_has_not_begun(room):
    ada, bo = room("Ada", "Bo")
    create(ada, "gomoku format=round-robin", [ada, bo])
    ada.send("/tournament start")
    bo.expect("paired", opponent="Ada")
    bo.send("/tournament leave")
    reaches(ada, lambda event: points(event) == {"Ada": 1, "Bo": 0})
    bo.refused("/tournament leave", "not playing")
    ada.send("/tournament finish")
    ada.quit()
    reaches(bo, state="finished")
    assert not bo.seen("start")


def test_a_game_counts_though_the_organiser_dies_and_loses_the_log(room):
    teacher, *pupils = room("Teacher", "Ada", "Bo")
    create(teacher, "gomoku format=swiss rounds=1 pace=manual", pupils)
    teacher.send("/tournament start")
    [(black, white)], _ = seats(pupils, 1)
    teacher.kill()
    for file in (teacher.host.profiles / "Teacher").glob("parlour.db*"):
        file.unlink()
    begin(black, white)
    play(black, white, GOMOKU_BLACK_WINS)
    black.expect("final")
    black.quit()
    white.quit()

    white = room.start(white.name)
    teacher = room.start("Teacher", white)
    assert points(reaches(teacher, state="finished")) == {black.name: 1, white.name: 0}
    teacher.quit()
    reaches(white, state="finished")
    black = room.start(black.name, white)
    assert points(reaches(black, state="finished")) == {black.name: 1, white.name: 0}


def test_the_longer_of_two_versions_of_the_log_wins(room):
    teacher, ada = room("Teacher", "Ada")
    create(teacher, "gomoku format=swiss")
    ada.expect("tournament")
    teacher.quit()
    profile = teacher.host.profiles / "Teacher"
    shutil.copytree(profile, profile.parent.parent / "backup")

    teacher = room.start("Teacher", ada)
    ada.send("/tournament join")
    reaches(ada, lambda event: points(event) == {"Ada": 0})
    teacher.quit()
    ada.quit()
    shutil.rmtree(profile)
    shutil.move(profile.parent.parent / "backup", profile)

    teacher, *others = room("Teacher", "Bo", "Cy")
    for other in others:
        enter(other)
    reaches(teacher, lambda event: len(event["standings"]) == 2)
    ada = room.start("Ada", teacher)
    ada.expect("warning", lambda event: "two versions" in event["message"])
    for client in (ada, teacher):
        reaches(client, lambda event: set(points(event)) == {"Ada", "Bo", "Cy"})


@pytest.mark.slow
def test_an_arena_pairs_again_until_time_is_up(room):
    teacher, *bots = room("Teacher", "Bot1", "Bot2", "Bot3")
    create(teacher, "gomoku size=9 format=arena minutes=1", bots)
    teacher.send("/tournament start")
    reaches(teacher, lambda event: sum(points(event).values()) >= 6)
    for bot in bots[1:]:
        bot.send("/tournament leave")
    final = reaches(teacher, state="finished", timeout=90)
    games = {event["match"] for bot in bots for event in bot.seen("final")}
    assert sum(row["wins"] + row["draws"] / 2 for row in final["standings"]) >= len(games) >= 6
    for bot in bots:
        bot.expect("final")


@pytest.mark.slow
def test_no_shows_forfeit_and_a_parted_pair_is_reported(room):
    teacher, *pupils = room("Teacher", "Ada", "Bo", "Cy", "Di", "Ed", "Flo")
    create(teacher, "gomoku format=swiss rounds=1 pace=manual", pupils)
    teacher.send("/tournament start")
    (gone, waits), (idle, watches), (one, other) = seats(pupils, 1)[0]
    gone.kill()
    one.send(f"/block {other.name}")

    trouble = teacher.expect("warning", timeout=60)["message"]
    assert f"{one.name} and {other.name} cannot reach each other" in trouble
    assert watches.expect("end", timeout=150)["reason"] == "absence"
    scores = points(reaches(teacher, pending=1, timeout=60))
    assert {name for name, score in scores.items() if score} == {waits.name, watches.name}
    teacher.send(f"/tournament result {one.name} loss")
    assert points(reaches(idle, state="finished"))[other.name] == 1
