"""Every page, popover and dialog: each control has a name, and Tab reaches it."""

from desktop.preferences import focus_dialog, preferences
from desktop.screen_reader import ScreenReader
from harness.games import REVERSI_WIPEOUT


class Tour:
    def __init__(self, window):
        self.window, self.reader, self.faults = window, ScreenReader(window), []

    def audit(self, place):
        self.faults += [f"{place}: {fault}" for fault in self.reader.audit()]

    def visit(self, button, landmark):
        self.reader.do("press", button)
        self.window.expect(landmark)
        self.audit(button)

    def leave(self, landmark):
        self.window.press("Escape")
        self.window.expect_gone(landmark)

    def peek(self, button, landmark):
        self.visit(button, landmark)
        self.leave(landmark)


def test_lobby_popovers_and_dialogs(met):
    ada, _ = met
    tour = Tour(ada)
    tour.audit("Lobby")
    tour.peek("Profile", "Do Not Disturb")
    tour.peek("Menu", "About Parlour")
    tour.peek("Network", "Connect")
    tour.peek("Details", "Block")
    tour.peek("Play the Computer", "Level 1")
    tour.visit("Challenge", "Clock")
    tour.visit("Rules of Renju 15×15", "Yamaguchi")
    tour.leave("Yamaguchi")
    for page in ("General", "People", "Engines"):
        with preferences(ada, page):
            ada.find("Preferences", state="active")
            tour.audit(page)
    tour.visit("Play", "Two Players")
    tour.visit("Two Players", "Gomoku")
    tour.visit("Reversi", "Restart")
    ada.press("alt+1")
    for key, title in (("F1", "Help"), ("ctrl+question", "Keyboard Shortcuts")):
        ada.press(key)
        focus_dialog(ada, title)
        ada.find(title, state="active")
        tour.audit(title)
        tour.leave(title)
        ada.to_front()
    assert not tour.faults, "\n".join(tour.faults)


def test_the_invitation(hosts, launch, phone):
    home, away = hosts(2)
    home.run("ip", "address", "add", "10.78.0.1/24", "dev", "eth0")
    ada = launch(home, "Ada")
    tour = Tour(ada)
    ada.click("Invite Guests")
    code = ada.find("Code").name.removeprefix("Code: ")
    phone(away, f"http://{home.address}:7464/#{code}", "Zoë")
    ada.expect("Send All Home", "Another Network…")
    focus_dialog(ada, "Invite Guests")
    ada.find("Invite Guests", "frame", state="active")
    tour.audit("Invite Guests")
    tour.visit("Another Network…", "10.78.0.1")
    tour.reader.do("press", next(w.name for w in ada.widgets() if w.name.endswith(" 10.78.0.1")))
    ada.expect("10.78.0.1:7464")
    assert not tour.faults, "\n".join(tour.faults)


def test_game_library_and_review(met):
    ada, bo = met
    tour = Tour(ada)
    bo.send("/challenge Ada reversi colour=white")
    tour.visit("Accept", "Your turn")
    tour.peek("How to Play", "flip")
    for ply, point in enumerate(REVERSI_WIPEOUT, 1):
        if ply % 2:
            tour.reader.hear("Your turn")
            tour.reader.do("play", point)
        else:
            bo.send(f"/move {point}")
        bo.expect("move", ply=ply)
    ada.expect("You won")
    tour.audit("the result")
    tour.peek("Copy or Save", "SGF")
    tour.visit("Games", "Import…")
    tour.visit("Set Up a Position", "To move")
    ada.press("alt+2")
    tour.reader.do("press", "Review")
    # A review does a fixed amount of work, which takes far longer under the sanitizers.
    ada.until(lambda: ada.shows("Winning chances"), "the review", timeout=300)
    tour.audit("Review")
    ada.press("Left")
    tour.peek("Play On…", "Level 1")
    ada.press("alt+1")
    tour.reader.do("press", "Details")
    tour.visit("Your Games", "Your record against Bo")
    assert not tour.faults, "\n".join(tour.faults)
