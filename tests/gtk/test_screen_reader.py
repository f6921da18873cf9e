"""The window through AT-SPI alone: no pointer, and no keys."""

from desktop.screen_reader import ScreenReader
from harness.games import REVERSI_BLACK_MUST_PASS, REVERSI_WIPEOUT


def points_that_are(reader, trait):
    return {name.split(",")[0] for row in reader.do("rows") for name in row if trait in name}


def test_a_whole_game_from_the_lobby_to_the_result(met):
    window, bo = met
    ada = ScreenReader(window)
    ada.do("press", "Challenge")
    ada.do("press", "Reversi")
    bo.expect("challenge", from_="Ada")
    bo.send("/accept")
    ada.hear("against Bo. You play Black.", "Your turn")

    rows = ada.do("rows")
    assert [len(row) for row in rows] == [8] * 8
    assert rows[3][2:6] == ["c4, empty, legal move", "d4, white", "e4, black", "f4, empty"]
    assert points_that_are(ada, "legal move") == {"d3", "c4", "f5", "e6"}
    ada.do("focus", "a1")
    window.until(lambda: ada.ask("cursor") == "a1, empty", "the cursor")
    cell = ada.do("inspect", "a1")
    assert (cell["role"], cell["focused"], cell["found_there"]) == ("table cell", True, "a1, empty")
    assert cell["headers"] == 0
    assert all(abs(told - drawn) <= 2 for told, drawn in zip(cell["middle"], window.point("a1")))
    ada.do("play", "a1")
    ada.hear("it would flip no discs")

    ada.do("play", "e6")
    ada.hear("Ada plays e6.", "1 disc flips: e5.", "Bo to move")
    assert points_that_are(ada, "last move") == {"e6"}
    assert not points_that_are(ada, "legal move")
    assert ada.do("describe_board") == "Black 4, White 1"
    bo.send("/say Good luck")
    bo.send("/draw")
    ada.hear("Bo: Good luck", "Bo offers a draw.")
    ada.do("press", "Decline")

    for theirs, ours in zip(REVERSI_WIPEOUT[1::2], REVERSI_WIPEOUT[2::2]):
        bo.send(f"/move {theirs}")
        ada.hear(f"Bo plays {theirs}.", "flip", "Your turn")
        ada.do("play", ours)
        bo.expect("move", action=ours)
    ada.hear("Ada plays c5.", "discs flip: ", "You won")
    bo.expect("end", winner="black")
    assert not points_that_are(ada, "white")


def test_challenges_passes_captures_and_clocks_are_announced(met):
    window, bo = met
    ada = ScreenReader(window)

    def play(terms, moves):
        bo.send(f"/challenge Ada {terms} colour=white")
        ada.hear("challenges you")
        ada.do("press", "Accept")
        match = bo.expect("start")["match"]
        for ply, point in enumerate(moves, 1):
            if ply % 2:
                ada.hear("Your turn")
                ada.do("play", point)
            else:
                bo.send(f"/move {point}")
            bo.expect("move", match=match, ply=ply)

    play("reversi", REVERSI_BLACK_MUST_PASS)
    ada.hear("Bo plays c1.", "You have no move, and pass.", "Bo to move")
    bo.send("/resign")
    ada.hear("Bo resigned")

    play("pente clock=5+0", "j10 k10 a1 l10 m10".split())
    ada.hear("Your clock shows", "2 stones are captured: k10, l10.")
    assert len(ada.do("rows")) == 19
    bo.send("/resign")
    ada.hear("Bo resigned")

    play("gomoku clock=0.05+0", ["h8", "h9"])
    ada.hear("You are low on time.")
