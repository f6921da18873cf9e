"""Tournaments in a real window, as the organiser and as a player."""

from desktop.driver import TYPES_PATHS
from desktop.exchange import choose_file
from desktop.screen_reader import ScreenReader


def table(window):
    """The rows in sight, from the top."""
    rows = {}
    for cell in sorted(
        (w for w in window.widgets() if w.role == "table cell"), key=lambda w: (w.box[1], w.box[0])
    ):
        rows.setdefault(cell.box[1], []).append(cell.name)
    return list(rows.values())


def expect_row(window, *start):
    window.until(lambda: any(row[:len(start)] == list(start) for row in table(window)), str(start))


def test_organiser_runs_a_tournament_from_the_form_to_the_export(hosts, launch, join, tmp_path):
    first, second = hosts(2)
    bots = [join(second, name, "--bot", 1) for name in ("Bo", "C_<b>", "Di")]
    ada = launch(first, "Ada", env=TYPES_PATHS)
    ada.expect("Bo", "C_<b>", "Di")
    ada.click("New Tournament")
    ada.click("Round robin")
    reader = ScreenReader(ada)
    assert not reader.audit()
    ada.fill("Name", "Cup")
    for bot in bots:
        ada.click("Add a Bot")
        ada.click(bot.name, "button")
        ada.find(bot.name, "table cell")
    ada.click("Remove a Player")
    ada.click("Di", "button")
    ada.click("Yes, Remove")
    ada.expect("2 players")
    assert not reader.audit()
    ada.click("Start the Tournament")
    ada.expect("Finished")

    ada.click("Export…")
    title = ada.until(lambda: [w.name for w in ada.widgets() if "CSV" in w.name], "CSV")[0]
    ada.click(title)
    choose_file(ada, title, tmp_path / "cup.csv")
    ada.expect("Saved as")
    assert "C_<b>" in (tmp_path / "cup.csv").read_text()

    ada.click("Close This Page")
    ada.expect_gone("Crosstable")
    ada.click("Menu")
    ada.click("Past Tournaments…")
    ada.click(ada.until(lambda: [w for w in ada.widgets() if "· Cup" in w.name], "Cup")[0].name)
    ada.click("Pairings")
    ada.click("Bo", "table cell")
    ada.click("Decide…")
    ada.click("Nobody scores")
    ada.expect("Rule that neither", "This overrules the game")
    assert not reader.audit() and not ada.shows("0–0")
    ada.click("Yes, Decide")
    ada.expect("0–0", "Ruling (played: ")
    bots[0].expect("notice", lambda event: "nobody scores" in event["message"])
    ada.click("Decide…")
    ada.click("Undo the Ruling")
    ada.expect_gone("Ruling (played: ")

    ada.click("Rename a Player")
    ada.click("Bo", "button")
    ada.find("Name in this tournament")
    assert not reader.audit()
    ada.fill("Name in this tournament", "Bob")
    ada.click("Bob", "table cell")
    ada.click("Replay")
    ada.find("Board")
    for bot in bots:
        bot.send("/quit")


def test_player_joins_is_called_plays_and_sees_the_wall(met):
    ada, bo = met
    bo.send("/tournament create Cup reversi format=round-robin")
    bo.send("/tournament join Cup")
    ada.click("Join")
    ada.expect("2 players")
    ada.click("Games")
    ada.to_back()
    bo.send("/tournament start")
    ada.expect("you play Bo", "The games begin in")
    ada.until(lambda: any("you play Bo" in n["body"] for n in ada.notifications()), "the call")

    ada.to_front()
    ada.expect("Offer Draw", "Resign")
    assert not ada.shows("Take Back") and not ada.shows("Abort")
    ada.press("F11")
    ada.until(lambda: ada.shows("Pairings\nAda – Bo") or ada.shows("Pairings\nBo – Ada"), "a board")
    bo.send("/resign")
    ada.expect("Standings\n1. Ada 1\n2. Bo 0")
    ada.display.focus(ada.display.wait_for_window("Tournament Wall"))
    ada.press("ctrl+w")
    ada.expect_gone("Tournament Wall")

    ada.to_front()
    ada.expect("You won")
    assert not ada.shows("Rematch") and not ada.shows("Keep playing")
    ada.click("Standings")
    expect_row(ada, "1", "Ada", "1")
    ada.click("Crosstable")
    expect_row(ada, "2", "Bo", "0", "0", "×")
