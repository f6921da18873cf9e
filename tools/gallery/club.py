"""Maya's class of 32 plays a Swiss."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from harness.client import Client

from .camera import Camera

PUPILS = """Omar 李明 Zoë Sam Ira Aiko Ben Chloé Dev Elif Femi Greta Hugo Inés Jonas Kofi Lena Mateo
Noor Olga Priya Quinn Rafael Sofia Tariq Uma Viktor Wanjiru Ximena Yusuf Zara Anneliese""".split()
TITLE = "Class 7B Cup"
POINTS = [f"{column}{row}" for column in "efghijk" for row in range(5, 12)]
Table = tuple[Client, Client]


class Club:
    def __init__(self, camera: Camera, pupils: list[Client]) -> None:
        self.camera, self.maya, self.shoot = camera, camera.window, camera.shoot
        self.pupils = {pupil.name: pupil for pupil in pupils}
        self.random = random.Random(1)

    def run(self) -> None:
        self.create()
        self.maya.click("Start the Tournament")
        for _ in range(2):
            self.finish(self.begin(0))
            self.maya.click("Next Round")
        tables = self.begin(24)
        self.finish(tables[11:])
        self.tables()
        self.camera.shoot_wall("wall", for_docs=True)
        self.finish(tables[:11])
        self.maya.expect_gone("In progress")
        self.maya.click("Finish…")
        self.shoot("tournament-finish")
        self.maya.click("Yes, Finish")
        self.camera.shoot_wall("wall-winners")

    @contextmanager
    def filling_form(self) -> Iterator[None]:
        self.open_form()
        yield
        self.maya.press("Escape")
        self.maya.expect_gone("I play too")

    def open_form(self) -> None:
        self.maya.click("New Tournament")
        self.maya.find("I play too")
        self.maya.type(TITLE)
        self.maya.click("Gomoku")
        self.maya.click("I start each round myself")

    def create(self) -> None:
        self.shoot("new-tournament", for_docs=True, pose=self.filling_form)
        self.open_form()
        self.maya.click("Create")
        for pupil in self.pupils.values():
            pupil.expect("tournament")
            pupil.send(f"/tournament join {TITLE}")
        self.maya.until(lambda: self.maya.shows("32"), "the whole class")
        self.camera.shoot_wall("wall-entries")
        self.maya.press("alt+1")
        self.shoot("tournament-lobby")
        self.maya.press("alt+4")

    def begin(self, moves: int) -> list[Table]:
        """Waits for a round's games, and plays two moves in each, and up to so many more."""
        starts = [pupil.expect("start") for pupil in self.pupils.values()]
        pairs = sorted({(start["black"], start["white"], start["match"]) for start in starts})
        for black, white, match in pairs:
            points = self.random.sample(POINTS, 2 + self.random.randint(moves // 2, moves))
            for ply, point in enumerate(points):
                self.pupils[white if ply % 2 else black].send(f"/move {point}")
                self.pupils[black if ply % 2 else white].expect("move", match=match, ply=ply + 1)
        return [(self.pupils[black], self.pupils[white]) for black, white, _ in pairs]

    def finish(self, tables: list[Table]) -> None:
        for table in tables:
            self.random.choice(table).send("/resign")

    def tables(self) -> None:
        self.maya.expect("Buchholz")
        self.shoot("tournament", for_docs=True)
        self.maya.click("Crosstable")
        self.shoot("tournament-crosstable")
        self.maya.click("Pairings")
        self.maya.expect("In progress")
        self.shoot("tournament-pairings")
