"""Playing the computer and outside engines, hints, and winning lines."""

import re

import pytest

from desktop.driver import TYPES_PATHS
from desktop.exchange import choose_file
from desktop.preferences import preferences

STAR = (0xF8, 0xE4, 0x5C)
OPEN_THREE = "h8 a1 i8 a3 j8 a5"  # Black wins in three more stones
# Dies at its first start. After that it answers White's first move with f6.
FICKLE_ENGINE = """#!/bin/sh
[ -e "$0.tried" ] || { : > "$0.tried"; exit 3; }
while read -r command _; do
    case $command in
    genmove) printf '= f6\\n\\n' ;;
    quit) exit ;;
    *) printf '=\\n\\n' ;;
    esac
done
"""


@pytest.fixture
def ada(hosts, launch):
    return launch(*hosts(1), "Ada")


def count_moves(window):
    names = (widget.name for widget in window.find("Moves").walk())
    return sum(bool(re.fullmatch(r"[a-z]\d+", name)) for name in names)


@pytest.mark.plain_too
def test_computer_answers_hints_and_keeps_the_score(ada):
    ada.click("Play the Computer")
    ada.find("Level 3", state="checked")
    ada.click("Level 1")
    ada.click("Black")
    ada.click("Reversi")
    ada.expect("Your turn", "Computer 1", "Beginner")

    dot = ada.colour_by("d3", 8, 4, 4)
    with preferences(ada):
        ada.click("Dots on Legal Moves")
    ada.until(lambda: ada.colour_by("d3", 8, 4, 4) != dot, "the dot to go")

    ada.click("Hint")
    point = ada.hinted_point()
    ada.until(lambda: ada.colour_by(point, 8, 0, 0) == STAR, "a star")
    ada.click_point(point)
    ada.until(lambda: count_moves(ada) == 2, "an answer")
    ada.click("Undo")
    ada.until(lambda: count_moves(ada) == 0, "the start")

    ada.click("Resign")
    ada.click("Yes, Resign")
    ada.click("Play Again")
    ada.expect("Your turn", "Black · Beginner · 1 win")
    ada.click("Quit Game")

    ada.click("Play the Computer")
    ada.find("Level 1", state="checked")
    ada.click("Rules of Reversi")
    ada.click("Balanced")
    ada.click("Start the Game")
    ada.until(lambda: count_moves(ada) == 8, "the opening")
    ada.expect("Your turn")


def test_winning_line_is_shown_and_leaves_the_game_alone(ada):
    ada.start_local("Gomoku")
    ada.click_points(OPEN_THREE, 15)
    ada.expect_moves(OPEN_THREE.split())
    ada.press("ctrl+h")
    ada.expect("wins by force")
    point = ada.hinted_point()
    for dismiss in (lambda: ada.press("Escape"), lambda: ada.click_point("c12", 15)):
        ada.click("Show the Winning Line")
        ada.expect("The winning line")
        ada.until(lambda: max(ada.colour_by(point, 15, 9, 9)) < 90, "a black stone")
        dismiss()
        ada.expect("Ada to move")
        ada.until(lambda: ada.colour_by(point, 15, 0, 0) == STAR, "the star again")
    ada.expect_moves(OPEN_THREE.split())


def test_opened_game_is_searched_but_not_during_a_network_game(hosts, launch, join, tmp_path):
    first, second = hosts(2)
    path = tmp_path / "three.sgf"
    path.write_text("(;GM[4]SZ[15];B[hh];W[ao];B[ih];W[am];B[jh];W[ak])")
    bo = join(second, "Bo", "--bot", 1)
    ada = launch(first, "Ada", path)
    ada.click("Find a Winning Line")
    ada.expect("Black wins by force")
    ada.press("Escape", "Home")  # the first Escape takes away the line, and not the page
    ada.expect("0 of 6")
    ada.expect_gone("wins by force")
    ada.click("Find a Winning Line")
    ada.expect("No winning line was found for Black")

    ada.press("alt+1")
    ada.find("Computer", "label", inside="Bo")
    ada.challenge("Bo", "Reversi")
    bo.expect("start")
    ada.find("Resign")
    assert not ada.shows("Hint")
    ada.press("alt+3")
    assert "sensitive" not in ada.find("Find a Winning Line").states
    bo.send("/quit")


def test_engine_is_added_tried_again_and_removed(ada, tmp_path):
    program = tmp_path / "my engine"
    program.write_text(FICKLE_ENGINE)
    program.chmod(0o755)
    ada.click("Play the Computer")
    ada.click("Black")
    ada.click("Outside Engines…")
    ada.click("NBoard")
    ada.click("Add")
    ada.expect("command is empty")
    ada.click("GTP")
    ada.fill("Command", f"'{program}' --level 1")
    assert "sensitive" not in ada.find("Pente", "button").states
    ada.click("Reversi")
    ada.move("f5")
    ada.expect("could not move", "my engine")
    assert not ada.shows("Dismiss")
    ada.click("Try Again")
    ada.expect_moves(["f5", "f6"])

    ada.click("Quit Game")
    ada.click("Play the Computer")
    ada.click("Outside Engines…")
    ada.click("Remove my engine")
    ada.click("All Games")
    ada.find("Level 3", state="checked")
    ada.find("Pente", state="sensitive")


def test_program_is_found_with_the_file_dialog(hosts, launch, tmp_path):
    program = tmp_path / "my engine"
    program.touch()
    ada = launch(*hosts(1), "Ada", env=TYPES_PATHS)
    ada.click("Play the Computer")
    ada.click("Outside Engines…")
    ada.click("Browse…")
    choose_file(ada, "Choose a Program", program)
    ada.click("Add")
    ada.find("my engine", "label")
