"""Opening, replaying, copying and saving games."""

import json
import os
import signal
import subprocess
from xml.etree import ElementTree

import pytest

from desktop.driver import TYPES_PATHS
from desktop.exchange import FILES, NEIGHBOUR, TEXT, choose_file, clipboard, copied, dropped
from desktop.look import Look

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


@pytest.mark.plain_too
def test_file_lists_its_games_and_problems_and_steps_through_them(hosts, launch, tmp_path):
    (host,) = hosts(1)
    path = tmp_path / "club.pgn"
    path.write_text(
        pgn("<b>Ann</b> &amp;", "Bert", WIPEOUT)
        + pgn("Cleo", "Dov", "f5 d6 a1")
        + pgn("Eli", "Fay", "f5 d6 c3")
    )
    ada = launch(host, "Ada", path, tmp_path / "missing.sgf")
    ada.expect("2 games · 2 left out", "<b>Ann</b> &amp; – Bert", "Black won 64–0", "2021")
    ada.expect("9 of 9", "Game 2, move 3: a1", "missing.sgf")
    assert not ada.shows("Assumed")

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
    ada.click("d2", "table cell")
    ada.expect("4 of 9")
    ada.press("Down")
    ada.find("Fay", "label")
    ada.expect("3 of 3")

    ada.click("Add to Library")
    ada.expect("2 games were added to the library")
    ada.click("Close", inside="Opened file")
    ada.find("Library", "table")
    ada.expect("<b>Ann</b> &amp; – Bert", "Eli – Fay")


def test_drops_and_the_clipboard_open_files_and_text(hosts, launch, tmp_path):
    (host,) = hosts(1)
    dragged, letter = tmp_path / "a b é.pgn", tmp_path / "letter.txt"
    dragged.write_text(pgn("Cleo", "Dov", "f5 d6"))
    letter.write_text("Dear Bert,\nno games today.\n")
    ada = launch(host, "Ada")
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
        ada.expect("Pasted text", "Assumed: Gomoku 15×15", "4 of 4")
    ada.click("Read as", "combo box")
    ada.click("Renju 19×19", "menu item")
    ada.until(lambda: "Renju 19×19" in ada.find("Opened games").children[-1].name, "Renju")


def test_game_in_progress_is_copied_and_left_undisturbed(playing, tmp_path):
    ada, bo = playing
    ada.click("Copy or Save")
    ada.click("Copy Game as PGN")
    ada.expect("The game is on the clipboard")
    (tmp_path / "ours.pgn").write_text(clipboard(ada))
    game = read_back(ada, tmp_path / "ours.pgn")
    assert (game["black"], game["white"], game["moves"]) == ("Ada", "Bo", ["d3", "c3"])

    ada.click("Message", "text")
    with copied(ada, TEXT, "f5 d6"):
        ada.press("ctrl+v")
        ada.until(lambda: ada.find("Message", "text").text == "f5 d6", "the pasted text")
    ada.press("Return")
    bo.expect("chat", text="f5 d6")
    ada.press("Escape", "ctrl+c", "ctrl+v")
    ada.expect("Ada – Bo", "2 of 2", "It is your turn against Bo")

    ada.press("Left", "ctrl+shift+c")
    ada.expect("The position is on the clipboard")
    (tmp_path / "position").write_text(clipboard(ada))
    position = read_back(ada, tmp_path / "position")
    assert position["moves"] == [] and "d3" in json.dumps(position["start"])

    ada.click("Back to the Game")
    ada.move("b3")
    bo.expect("move", ply=3, action="b3")


def test_dialogs_open_a_game_and_save_it_or_say_why_not(hosts, launch, tmp_path):
    (host,) = hosts(1)
    (tmp_path / "game.sgf").write_text("(;GM[4]SZ[15];B[hh];W[ii])")
    ada = launch(host, "Ada", env=TYPES_PATHS)
    ada.click("Open a Game")
    choose_file(ada, "Open a Game", tmp_path / "game.sgf")
    ada.expect("2 of 2")

    for what, name in (("Game", "game.psq"), ("Board", "board.png"), ("Board", "board.svg")):
        title = f"Save {what} as {name[-3:].upper()}"
        ada.click("Copy or Save")
        ada.expect(title)
        assert not ada.shows("GGF")
        ada.click(f"{title}…")
        choose_file(ada, title, tmp_path / name)
        ada.expect(f"Saved as {name}")
    assert read_back(ada, tmp_path / "game.psq")["moves"] == ["h8", "i7"]
    middle = ada.display.run("convert", tmp_path / "board.png", "-crop", "1x1+445+445", "rgb:-")
    assert max(middle[:3]) in BLACK_DISC
    assert ElementTree.parse(tmp_path / "board.svg").getroot().tag.endswith("svg")

    ada.press("ctrl+s")
    choose_file(ada, "Save Game as SGF", "/proc/game.sgf")
    ada.expect("game.sgf was not saved", "No such file or directory")


def test_a_character_set_is_chosen_from_previews_and_remembered(hosts, launch, tmp_path):
    (host,) = hosts(1)
    files = {
        "first": "(;GM[4]SZ[15]PB[Иван]PW[Анна];B[hh])".encode("cp1251"),
        "second": "(;GM[4]SZ[15]PB[Олег]PW[Вера];B[hh])".encode("cp1251"),
        "declared": "(;GM[4]CA[Shift_JIS]SZ[15]PB[山田]PW[佐藤];B[hh])".encode("shift_jis"),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    ada = launch(host, "Ada", tmp_path / "first")
    ada.click("Character set", "combo box")
    ada.click("Cyrillic (windows-1251) · Иван, Анна", "menu item")
    ada.expect("Иван – Анна")

    for name, players in (("second", "Олег – Вера"), ("declared", "山田 – 佐藤")):
        with dropped(ada, FILES, f"{(tmp_path / name).as_uri()}\r\n"):
            ada.expect(players)
    assert not ada.shows("Character set")


def test_a_paste_may_be_answered_after_its_window_has_closed(hosts, launch):
    ada = launch(hosts(1)[0], "Ada")
    env = os.environ | {"DISPLAY": ada.display.name}
    command = [*NEIGHBOUR, "copy", TEXT, "f5 d6"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as owner:
        try:
            assert owner.stdout.readline() == b"ready\n"
            owner.send_signal(signal.SIGSTOP)
            ada.click("Menu")
            ada.click("Paste a Game")
            ada.click("Profile")
            ada.click("Switch Player…")
            ada.click("Play as a Visitor")
            ada.expect("a visitor", "What is your name?")
            ada.take_window()
            owner.send_signal(signal.SIGCONT)
            assert clipboard(ada) == "f5 d6"
        finally:
            owner.kill()
    assert not ada.shows("Pasted text")


def test_warnings_and_an_import_fit_the_smallest_window(hosts, launch, tmp_path):
    path = tmp_path / "club.sgf"
    game = "(;GM[4]SZ[15]PB[Иван]PW[Анна];B[hh];W[%s]C[Good])"
    path.write_bytes("".join(game % point for point in ("ii", "hh", "gg")).encode("cp1251"))
    ada = launch(hosts(1)[0], "Ada", path, look=Look(size=(720, 540), animated=False))
    ada.click("Add to Library")
    ada.expect("2 games were added", "Character set", "Game 2")
    ada.click("Opened games", "toggle button")
    ada.find("Board")
    _, top, _, height = ada.settled("Next Move")
    assert ada.widgets()[0].box[2:] == [720, 540]
    assert top + height <= ada.settled("Undo Import")[1]
