"""Maya's afternoon, which passes through every page."""

from collections.abc import Iterator
from contextlib import contextmanager

from harness.client import Client
from harness.games import GOMOKU_BLACK_WINS, REVERSI_WIPEOUT, start_game

from .camera import Camera

REVERSI = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6".split()
GOMOKU = "h8 h9 i9 g7 i7 i8 j6 g9 k6 j7 k7 f9 e9 i6 k5 l4 j5 k8 i5 h5 l5 k4 m5".split()


class Tour:
    def __init__(self, camera: Camera) -> None:
        self.camera, self.maya, self.shoot = camera, camera.window, camera.shoot

    def alone(self) -> None:
        self.empty_pages()
        self.dialogs()
        self.opening()

    def in_company(self, others: list[Client]) -> None:
        omar, ming, zoe, sam, ira = others
        sam.meet(ira)
        start_game(sam, ira, "gomoku")
        self.earlier_games(omar, ming, zoe)
        self.result(ming)
        self.study()
        self.library(ming)
        self.lobby(omar, ming, zoe, ira)
        self.game(omar)

    def empty_pages(self) -> None:
        self.maya.expect("Looking for players…")
        self.shoot("empty-lobby")
        self.maya.press("alt+2")
        self.maya.expect("No Game in Progress")
        self.shoot("no-game")
        self.maya.press("alt+3")
        self.maya.find("Import…")
        self.shoot("empty-library")
        self.maya.press("alt+1")

    def dialogs(self) -> None:
        maya = self.maya
        maya.press("ctrl+comma")
        for page, tab, sign in (
            ("preferences", "General", "Play Sounds"),
            ("preferences-people", "People", "Blocked Players"),
            ("preferences-engines", "Engines", "Add an Engine"),
        ):
            maya.click(tab)
            maya.find(sign)
            self.shoot(page, for_docs=tab == "General")
        self.camera.close_dialog()
        for page, item, sign in (
            ("shortcuts", "Keyboard Shortcuts", "Move the cursor"),
            ("help", "Help", "Getting Started"),
            ("about", "About Parlour", "Board games with the people on your network"),
        ):
            maya.click("Menu")
            maya.click(item)
            maya.find(sign)
            self.shoot(page)
            self.camera.close_dialog()

    def opening(self) -> None:
        maya = self.maya
        maya.say("/local renju opening=soosyrv8")
        maya.click_points("h8 i9 j8", 15)
        maya.click("Swap to Black")
        maya.expect_gone("Swap to Black")
        maya.click_point("i8", 15)
        maya.click("4")
        maya.click("Stay Black")
        maya.expect("This is number %d of %d.")
        maya.click_points("i7 g7 i10", 15)
        maya.press("Left", "Left")
        maya.expect_gone("%s now has Black, and %s has White.")
        self.shoot("opening", for_docs=True)
        maya.click("Resign")
        maya.click("Yes, Resign")
        maya.find("Review")
        maya.press("alt+1")

    def play(self, opponent: Client, moves: list[str], size: int, maya_starts: bool = True) -> None:
        match = opponent.expect("start")["match"]
        for ply, point in enumerate(moves, 1):
            if ply % 2 == maya_starts:
                self.maya.move(point, size)
            else:
                opponent.send(f"/move {point}")
            opponent.expect("move", match=match, ply=ply)

    def accept(self, opponent: Client, terms: str) -> None:
        self.maya.find(opponent.name, "list item")
        opponent.send(f"/challenge Maya {terms}")
        self.maya.click("Accept")

    def earlier_games(self, omar: Client, ming: Client, zoe: Client) -> None:
        for opponent, game, moves, size, colour in (
            (ming, "gomoku", GOMOKU_BLACK_WINS, 15, "black"),
            (zoe, "reversi", REVERSI_WIPEOUT, 8, "white"),
            (ming, "reversi", REVERSI[:8], 8, "white"),
            (omar, "pente", "j10 k10 g7 l10 m10 k11 l9 j11 l11 k9 k12 h11".split(), 19, "black"),
        ):
            self.accept(opponent, f"{game} colour={colour}")
            self.play(opponent, moves, size, maya_starts=colour == "white")
            opponent.send("/resign")
            self.maya.find("Rematch")
            self.maya.press("alt+1")

    def result(self, ming: Client) -> None:
        self.accept(ming, "gomoku colour=white")
        self.play(ming, GOMOKU, 15)
        self.maya.find("Rematch")
        self.shoot("result", for_docs=True)

    def study(self) -> None:
        maya = self.maya
        maya.click("Review")
        maya.find("Try Again", "button")
        maya.press("Home", "m", "m")
        maya.find("Show the Better Line")
        self.shoot("review", for_docs=True)
        maya.click("Try Again")
        maya.find("Show the Answer")
        self.shoot("try-again")
        maya.click("Stop")
        maya.press("e")
        maya.find("Empty Board")
        self.shoot("set-up")
        maya.click("Cancel")

    def library(self, ming: Client) -> None:
        maya = self.maya
        maya.click(ming.name)
        maya.expect("Your record against %s")
        self.shoot("player")
        maya.press("Escape")
        maya.find("Import…")
        self.shoot("library", for_docs=True)
        maya.click("Omar – Maya%s", "table cell")
        maya.find("Board")
        maya.press("n")
        self.shoot("replay")
        maya.press("alt+1")

    def lobby(self, omar: Client, ming: Client, zoe: Client, ira: Client) -> None:
        maya = self.maya
        omar.send("/open reversi clock=10+0 colour=white")
        for who, line in ((omar, "Reversi, anyone?"), (ira, "بعد هذه اللعبة"), (ming, "再来一局？")):
            who.send(line)
            maya.expect(line)
        maya.say("One more before lunch")
        self.shoot("challenge", pose=lambda: self.challenging(zoe))
        zoe.send("/msg Maya Save me a game 🙂")
        ming.send("/challenge Maya gomoku clock=5+3")
        maya.find("Accept")
        self.shoot("lobby", for_docs=True)

    @contextmanager
    def challenging(self, player: Client) -> Iterator[None]:
        self.maya.click("Challenge", inside=player.name)
        self.maya.find("Private: nobody may watch")
        yield
        self.maya.press("Escape")
        self.maya.expect_gone("Private: nobody may watch")

    def game(self, omar: Client) -> None:
        maya = self.maya
        maya.click("Join", inside=omar.name)
        self.play(omar, REVERSI, 8)
        maya.say("Good luck!")
        omar.expect("chat", text="Good luck!")
        omar.send("/say You too")
        maya.expect("You too")
        maya.press("Escape")
        self.shoot("game", for_docs=True)
