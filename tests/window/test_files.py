"""Opening, replaying, copying and saving games."""

import json
from xml.etree import ElementTree

from desktop.exchange import FILES, TEXT, choose_file, clipboard, copied, dropped

WIPEOUT = "d3 c3 b3 d2 e1 d6 d7 e3 f4"
BLACK_DISC, FELT = range(0, 90), range(100, 170)  # how much green each has


def pgn(black, white, moves, result="*"):
    tags = {"Date": "2021.03.11", "Black": black, "White": white, "Result": result}
    return "".join(f'[{tag} "{text}"]\n' for tag, text in tags.items()) + f"\n{moves}\n\n"


def read_back(window, path):
    lines = window.host.cli("show", "--json", path).stdout.splitlines()
    (game,) = map(json.loads, lines)
    return game


def expect_colour(window, point, greens):
    x, y = window.point(point)
    window.until(lambda: window.display.pixel(x + 9, y + 9)[1] in greens, f"a colour on {point}")


def test_file_lists_its_games_and_problems_and_steps_through_them(hosts, launch, tmp_path):
    (host,) = hosts(1)
    path = tmp_path / "club.pgn"
    path.write_text(
        pgn("<b>Ann</b> &amp;", "Bert", WIPEOUT)
        + pgn("Cleo", "Dov", "f5 d6 a1")
        + pgn("Eli", "Fay", "f5 d6 c3")
    )
    ada = launch(host, "Ada", path, tmp_path / "missing.sgf")
    ada.expect("2 games · 2 left out", "<b>Ann</b> &amp; – Bert", "Black won 64–0", "2021", "9 of 9")
    ada.expect("a1", "missing.sgf")
    assert not ada.shows("Read as")

    expect_colour(ada, "f4", BLACK_DISC)
    ada.press("Left")
    ada.expect("8 of 9")
    expect_colour(ada, "f4", FELT)
    for keys, place in ((["Home", "Left", "Right"], "1 of 9"), (["End", "Right"], "9 of 9")):
        ada.press(*keys)
        ada.expect(place)
    ada.click("First Position")
    ada.click("Next Move")
    ada.expect("1 of 9")
    ada.click("4.\tWhite\td2", "table cell")
    ada.expect("4 of 9")
    ada.press("Down")
    ada.find("Fay", "label")
    ada.expect("3 of 3")

    ada.click("Close", inside="Opened file")
    ada.expect("Nearby")
    assert not ada.shows("Games")


def test_dialog_drop_and_clipboard_all_open_games(hosts, launch, tmp_path):
    (host,) = hosts(1)
    chosen, dragged, letter = tmp_path / "chosen", tmp_path / "a b é.pgn", tmp_path / "letter.txt"
    chosen.write_text(pgn("Ann", "Bert", "f5"))
    dragged.write_text(pgn("Cleo", "Dov", "f5 d6"))
    letter.write_text("Dear Bert,\nno games today.\n")
    ada = launch(host, "Ada")
    ada.click("Open a Game")
    choose_file(ada, "Open a Game", chosen)
    ada.expect("Ann – Bert", "1 of 1")

    with dropped(ada, FILES, f"{dragged.as_uri()}\r\n"):
        ada.expect("a b é.pgn", "Cleo – Dov")
    with copied(ada, FILES, f"{letter.as_uri()}\r\n"):
        ada.press("ctrl+v")
        ada.expect("letter.txt", "Dismiss", "Cleo – Dov")
    with dropped(ada, TEXT, "1. F5 D6 2. C3"):
        ada.expect("Dropped text", "3 of 3")

    with copied(ada, TEXT, "h8 i9 j10 h9"):
        ada.click("Menu")
        ada.click("Paste a Game")
        ada.expect("Pasted text", "Gomoku 15×15", "4 of 4")
    ada.click("Read as", "combo box")
    ada.click("Renju 19×19", "menu item")
    ada.until(lambda: "Renju 19×19" in ada.find("Opened games").children[-1].name, "Renju")


def test_game_in_progress_is_copied_saved_and_left_undisturbed(playing, tmp_path):
    ada, bo = playing
    ada.click("Copy or Save")
    ada.click("Save Game as PGN…")
    choose_file(ada, "Save Game as PGN", tmp_path / "ours.pgn")
    ada.expect("Saved as ours.pgn")
    game = read_back(ada, tmp_path / "ours.pgn")
    assert (game["black"], game["white"], game["moves"]) == ("Ada", "Bo", ["d3", "c3"])

    ada.click("Message", "text")
    with copied(ada, TEXT, "f5 d6"):
        ada.press("ctrl+v", "Return")
        bo.expect("chat", text="f5 d6")
    ada.press("Escape", "ctrl+c")
    ada.expect("The game is on the clipboard")
    ada.press("ctrl+v")
    ada.expect("Ada – Bo", "2 of 2", "It is your turn against Bo")

    ada.press("Left", "ctrl+shift+c")
    ada.expect("The position is on the clipboard")
    (tmp_path / "position").write_text(clipboard(ada))
    position = read_back(ada, tmp_path / "position")
    assert position["moves"] == [] and "d3" in json.dumps(position["start"])

    ada.click("Back to the Game")
    ada.move("b3")
    bo.expect("move", ply=3, action="b3")


def test_opened_game_is_saved_as_pictures_or_says_why_not(hosts, launch, tmp_path):
    (host,) = hosts(1)
    (tmp_path / "game.sgf").write_text("(;GM[4]SZ[15];B[hh];W[ii])")
    ada = launch(host, "Ada", tmp_path / "game.sgf")
    for kind in ("PNG", "SVG"):
        ada.click("Copy or Save")
        ada.expect("Save Game as SGF…")
        assert not ada.shows("GGF")
        ada.click(f"Save Board as {kind}…")
        choose_file(ada, f"Save Board as {kind}", tmp_path / f"board.{kind.lower()}")
        ada.expect(f"Saved as board.{kind.lower()}")
    middle = ada.display.run("convert", tmp_path / "board.png", "-crop", "1x1+445+445", "rgb:-")
    assert max(middle[:3]) in BLACK_DISC
    assert ElementTree.parse(tmp_path / "board.svg").getroot().tag.endswith("svg")

    ada.press("ctrl+s")
    choose_file(ada, "Save Game as SGF", "/proc/game.sgf")
    ada.expect("game.sgf was not saved", "No such file or directory")
