"""Replaying a game, trying variations, setting up positions, and the review."""

import json
import sqlite3
from contextlib import closing

from desktop.exchange import TEXT, clipboard, copied
from desktop.look import Look

# Twelve empty squares, so every value is exact. Black had a win with b2 at moves 1 and 3.
ENDGAME = (
    "OOOXXOOO--XXXX-OOXOOOOOOXXXOOOOOXXXXOO-OXOXOXXOOX-OXXX-OXO------ X\n"
    "a2 d8 e8 g5 f8 g8 c8 b2 h8 b7 g2 g7\n"
)
MIDGAME = "c4 c3 f5 c5 b5 d6 e3 c6 b4 d3 e2 f2 e6 a3 c2 a5 f3 c1 g1 f6 b3 d2 a6 g4 g6 h6 h3 b6"
SWAP2 = "(;GM[4]SZ[15]RU[Freestyle]OPENING[swap2];B[hh];W[hg];B[ih];CHOICE[stay];W[gh];B[ii])"
TREE = (
    "(;GM[4]SZ[15]RU[Freestyle]PB[Maya]PW[Omar]BR[1850]RO[3]PC[Tallinn]RE[W+R];B[hh];W[hg]"
    "(;B[ih]TE[1]SECONDS[12.5]C[<b>Solid</b> & safe];W[gh])(;B[gg]C[Too slow];W[ii]))"
)
SMALL = Look(size=(720, 540), animated=False)


def copy_game(window):
    window.press("ctrl+c")
    window.expect("The game is on the clipboard")
    return clipboard(window)


def read_back(window, text, path):
    path.write_text(text)
    return json.loads(window.host.cli("show", "--json", path).stdout)


def click_along(window, name, share):
    x, y, width, height = window.settled(name)
    window.display.xdotool("mousemove", x + round(width * share), y + height // 2, "click", 1)


def test_game_is_replayed_varied_and_played_on(hosts, launch, tmp_path):
    (host,) = hosts(1)
    (tmp_path / "game.sgf").write_text(SWAP2)
    ada = launch(host, "Ada", tmp_path / "game.sgf", look=SMALL)
    ada.expect("5 of 5", "5. Black i7")
    ada.press("n", "Left", "Left")
    ada.find("Number the Stones", state="checked")
    ada.expect("White Stay White")
    ada.click("Autoplay")
    ada.expect("5 of 5", "Autoplay")
    click_along(ada, "Move", 0.5)
    ada.expect("3 of 5", "White to choose")

    ada.click_point("a1", 15)
    ada.expect("First choose")
    ada.click("Swap to Black")
    ada.click_point("c3", 15)
    ada.expect("4. White c3", "Variation")
    ada.press("Left")  # after a click on the board, the arrows still step
    ada.expect("3 of 4")
    ada.press("Right", "Return", "Up", "Return")
    ada.expect("5. Black c4")
    ada.press("Return")
    ada.expect("c4 is an illegal move")
    ada.press("Escape", "Escape")
    ada.expect("3 of 5", "White to choose")
    assert "CHOICE[swap];W[cm];B[cl]" in copy_game(ada)

    ada.press("End", "Left")
    ada.click("Play On…")
    ada.find("Black", "radio button", state="checked")
    ada.click("Level 1")
    ada.click("Start the Game")
    ada.expect("Your turn", "Beginner", "g8")


def test_a_tree_is_shown_edited_and_saved(hosts, launch, tmp_path):
    (host,) = hosts(1)
    (tmp_path / "tree.sgf").write_text(TREE)
    ada = launch(host, "Ada", tmp_path / "tree.sgf", look=SMALL)
    ada.expect("White won by resignation", "Maya\n1850", "4 of 4")
    ada.press("i")
    ada.expect("Place", "Tallinn")
    ada.press("Escape", "KP_Left")
    ada.expect("3. Black i8 !", "Took 12.5 s", "<b>Solid</b> & safe")
    ada.press("v")
    ada.expect("3. Black g9", "Variation", "Too slow")

    ada.click_point("c3", 15)
    ada.press("c")
    ada.type("Never mind")
    ada.press("Escape", "Escape")
    ada.expect("2. White h9", "2 of 4")
    ada.click_points("g9 c3", 15)
    ada.expect("4. White c3", "Never mind")
    ada.click("Delete from This Move On")
    ada.expect_gone("Never mind")
    ada.press("ctrl+z")
    ada.expect("4. White c3", "Never mind")
    ada.press("u", "u")
    ada.expect_gone("Variation")

    ada.press("c")
    ada.type(", then")
    ada.press("ctrl+z")  # which must not undo the promotion while a comment is being typed
    ada.expect("Never mind, then")
    ada.press("ctrl+q")  # at once, before the comment's timer
    ada.expect_exit()
    saved = host.cli("games", "--sgf").stdout
    assert read_back(ada, saved, tmp_path / "saved.sgf")["moves"] == ["h8", "h9", "g9", "c3"]
    for kept in ("Never mind, then", "Too slow", "Solid", "Tallinn"):
        assert kept in saved
    assert (tmp_path / "tree.sgf").read_text() == TREE


def test_notes_on_an_own_game_leave_its_record_alone(playing):
    ada, bo = playing
    bo.send("/resign")
    match = bo.expect("final")["match"]
    ada.click("Review")
    ada.expect("2 of 2")
    record = ada.host.cli("export", match).stdout
    ada.press("Home")
    ada.click_point("f5")
    ada.expect("1. Black f5", "Variation")
    assert not ada.shows("Promote This Variation")
    ada.click("Comment", "button")
    ada.type("The same, turned")
    ada.press("Escape", "Escape")
    ada.expect("0 of 2")
    ada.click("All Games")
    ada.expect_gone("About This Game")

    assert ada.host.cli("export", match).stdout == record
    assert "The same, turned" in ada.host.cli("games", "--sgf").stdout
    ada.click("Play")
    ada.click("Review")
    ada.expect("2 of 2")
    ada.press("Left", "v")
    ada.expect("1. Black f5", "The same, turned")


def test_an_old_review_is_made_again_and_can_be_deepened(hosts, launch):
    (host,) = hosts(1)
    (host.home / "end.txt").write_text(ENDGAME)
    host.cli("import", host.home / "end.txt")
    game = json.loads(host.cli("games", "--json").stdout)["id"]
    host.cli("review", game)
    (database,) = host.home.rglob("parlour.db")
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE reviews SET review = json_remove(review, '$.made_by')")

    ada = launch(host, "Ada", look=SMALL)
    ada.click("Games")
    ada.expect("Reversi")
    ada.press("Return")
    ada.expect("Black: 2 blunders")
    ada.click("Review More Deeply")
    ada.until(
        lambda: json.loads(host.cli("review", game, "--json").stdout)["made_by"]["effort"] == 2,
        "a deeper review",
    )


def test_position_is_set_up_copied_and_searched(hosts, launch, tmp_path):
    (host,) = hosts(1)
    ada = launch(host, "Ada", look=SMALL)
    ada.click("Games")
    ada.click("Set Up a Position")
    ada.click("Game", "combo box")
    ada.click("Gomoku", "menu item")
    ada.click("Board size", "combo box")
    ada.click("13×13", "menu item")
    ada.click_points("f7 g7 h7 i7 i7", 13)
    ada.press("s")
    ada.click_point("a1", 13)
    ada.click("White", inside="To move")
    start = read_back(ada, copy_game(ada), tmp_path / "position.sgf")["start"]
    assert (sorted(start["black"]), start["white"]) == (["f7", "g7", "h7"], ["a1"])
    assert start["turn"] == "white"

    ada.click("Try Moves")
    ada.click_point("a3", 13)
    ada.expect("1. White a3", "Set up by hand")
    ada.click("Find a Winning Line")
    ada.expect("Black wins by force", "The computer’s line", "Five in a row")
    ada.press("Escape", "Escape")
    ada.expect_gone("Set up by hand")
    assert json.loads(host.cli("games", "--json").stdout)["moves"] == ["a3"]


def test_review_finds_mistakes_and_sets_them_as_puzzles(hosts, launch, join, tmp_path):
    first, second = hosts(2)
    (tmp_path / "midgame.txt").write_text(MIDGAME)
    ada = launch(first, "Ada", tmp_path / "midgame.txt", look=SMALL)
    ada.expect("28 of 28")
    ada.press("r", "Escape", "Left")  # with no review to cancel, Escape would leave the page
    ada.expect("27 of 28", "Review the Game")
    with copied(ada, TEXT, ENDGAME):
        ada.press("ctrl+v")
        ada.expect("12 of 12")
    ada.click("Review the Game")
    ada.expect("Black: 2 blunders", "White: 2 missed wins", "+14")
    click_along(ada, "Winning chances", 0.5)
    ada.expect("lost with best play")

    ada.click("White: 2 blunders")
    ada.expect("10. White b7 ??", "Missed a forced win with g2", "Black +14, won", "Discs lost")
    ada.press("m", "b")
    ada.expect("The computer’s line", "Neither player can move")
    assert "C[Blunder" in copy_game(ada)
    ada.click("Leave This Line")
    ada.expect("1. Black a2 ??")

    ada.click("Try Again")
    ada.click("Black", "button")
    ada.expect("Puzzle 1 of 2", "Find the forced win")
    for wrong in ("a2", "g2"):
        ada.click_point(wrong)
        ada.expect(f"{wrong} is not good enough: Black −", "It is met by")
    ada.click("Show Why")
    ada.expect("12 of 12")
    ada.click("Try Another Move")
    ada.click_point("c8")  # a smaller win is a win too
    ada.expect("Solved! c8 is good. The computer prefers b2.")
    ada.find("Next", state="focused")
    ada.press("Return")
    ada.expect("Puzzle 2 of 2")
    ada.click("Show the Answer")
    ada.expect("The best move was b2")
    ada.press("t")
    ada.expect("You solved 1 of 2 puzzles")
    ada.click("White", "button")
    ada.click("Show the Answer")

    bo = join(second, "Bo")
    bo.expect("peer", name="Ada", state="joined")
    bo.send("/challenge Ada reversi")
    ada.click("Accept")
    ada.find("Resign")
    ada.click("Games")
    ada.expect("does not help during a game", " of 12")
    for help_given in ("Winning chances", "lunder", "Puzzle", "Try Again", "best"):
        assert not ada.shows(help_given)
    assert "sensitive" not in ada.find("Play On…").states
    assert "C[" not in copy_game(ada)
    bo.send("/resign")
    ada.expect("Black: 2 blunders")
