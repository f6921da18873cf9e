"""The Games page: searching, a player's page, deleting and undoing."""

from desktop.driver import TYPES_PATHS
from desktop.exchange import choose_file
from harness.offline import json_lines

CLUB = "".join(
    f'[Date "{date}"]\n[Black "{black}"]\n[White "{white}"]\n[Result "{result}"]\n\n{moves}\n\n'
    for date, black, white, result, moves in [
        ("2021.03.11", "Zoë", "Bert", "1-0", "f5 d6 c3"),
        ("2023.01.02", "Cleo", "Zoë", "1-0", "f5 f6"),
        ("2022.07.30", "Eli", "Fay", "0-1", "f5 f4"),
    ]
)


def rows(window):
    cells = [w for w in window.widgets() if w.role == "table cell" and " – " in w.name]
    return sorted(cells, key=lambda cell: cell.box[1])


def expect_rows(window, *players):
    def listed():
        return [cell.name.split("\n")[0] for cell in rows(window)] == list(players)

    window.until(listed, f"the games {players}")


def test_imported_games_are_searched_deleted_and_brought_back(hosts, launch, tmp_path):
    (host,) = hosts(1)
    (tmp_path / "club.pgn").write_text(CLUB)
    ada = launch(host, "Ada", env=TYPES_PATHS)
    ada.click("Games")
    ada.expect("No games yet", "Set Up a Position")
    ada.click("Import…")
    choose_file(ada, "Import Games", tmp_path / "club.pgn")
    expect_rows(ada, "Cleo – Zoë", "Eli – Fay", "Zoë – Bert")

    ada.press("ctrl+f")
    ada.type("ZOE\n")
    expect_rows(ada, "Cleo – Zoë", "Zoë – Bert")
    ada.press("ctrl+a", "Delete")
    ada.expect("2 games were deleted", "No game matches")
    assert len(json_lines(host.cli("games", "--json").stdout)) == 1
    ada.click("Clear the Search")
    expect_rows(ada, "Eli – Fay")
    ada.click("Undo")
    expect_rows(ada, "Cleo – Zoë", "Eli – Fay", "Zoë – Bert")

    ada.type("eli")
    expect_rows(ada, "Eli – Fay")
    ada.press("Delete", "Escape")  # in the search's entry, where Delete is for the text
    expect_rows(ada, "Cleo – Zoë", "Eli – Fay", "Zoë – Bert")

    ada.click("Result", "combo box")
    ada.click("White won", "menu item")
    expect_rows(ada, "Eli – Fay")
    ada.click(rows(ada)[0].name, "table cell")
    ada.find("Board")
    ada.click("Fay")
    ada.expect("The record of Fay", "1 win · 0 losses · 0 draws")


def test_played_game_is_reviewed_and_counts_on_the_opponents_page(playing):
    ada, bo = playing
    ada.click("Games")
    expect_rows(ada, "Ada – Bo")
    ada.press("space", "Delete")
    ada.expect("The game that you are playing cannot be deleted")
    bo.send("/resign")
    ada.expect("You won by resignation")

    ada.click("Play")
    ada.click("Review")
    ada.click("Bo")
    ada.expect("Your record against Bo", "1 win · 0 losses · 0 draws")
    ada.press("Return")
    ada.click("Delete")
    ada.expect("1 game was deleted", "0 wins · 0 losses · 0 draws")
    ada.press("ctrl+z")
    expect_rows(ada, "Ada – Bo")

    ada.press("Escape")
    ada.expect_gone("Your record")
    ada.click("Lobby", "radio button")
    ada.click("Details", inside="Bo")
    ada.click("Your Games")
    ada.expect("Your record against Bo", "1 win · 0 losses · 0 draws")


def test_an_import_is_undone_and_ticked_games_are_saved_together(hosts, launch, tmp_path):
    (host,) = hosts(1)
    (tmp_path / "club.pgn").write_text(CLUB)
    (tmp_path / "more.pgn").write_text('[Event "Cup"]\n' + CLUB.replace("f6", "f6 {good}", 1))
    host.cli("import", tmp_path / "club.pgn")
    before = host.cli("games", "--sgf").stdout
    ada = launch(host, "Ada", tmp_path / "more.pgn", env=TYPES_PATHS)
    ada.click("Add to Library")
    ada.expect("3 games were in the library already", "filled in for 2 games")
    ada.click("Close", inside="Opened file")
    ada.expect("With notes")

    ada.press("ctrl+a")
    ada.expect("3 games selected")
    ada.click("Copy or Save")
    ada.click("Copy Games as GGF")
    ada.expect("3 games are on the clipboard", "comments")
    ada.press("ctrl+s")
    choose_file(ada, "Save Games as SGF", tmp_path / "three.sgf")
    ada.expect("Saved as three.sgf")
    assert len(json_lines(host.cli("show", "--json", tmp_path / "three.sgf").stdout)) == 3
    assert "C[good]" in (tmp_path / "three.sgf").read_text()

    ada.click("Undo Import")
    ada.expect("2 games are as they were before")
    assert host.cli("games", "--sgf").stdout == before
