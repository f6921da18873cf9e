"""Reversi and Gomoku. Which way up the rows go makes no difference to what is legal."""

from itertools import count, product, takewhile

from .records import BLACK, COLOURS, WHITE

DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


class Board:
    """`legal()` is empty once the game has ended, and `winner()` is None until then."""

    def __init__(self, size):
        self.points = {
            f"{chr(ord('a') + x)}{y + 1}": (x, y) for x, y in product(range(size), repeat=2)
        }
        self.stones = {}
        self.turn = BLACK

    def empty(self):
        return [name for name, point in self.points.items() if point not in self.stones]

    def run(self, point, direction, colour):
        """The unbroken line of one colour that starts next to a point."""
        (x, y), (dx, dy) = point, direction
        ray = ((x + dx * distance, y + dy * distance) for distance in count(1))
        return list(takewhile(lambda step: self.stones.get(step) == colour, ray))

    def play(self, action):
        assert action in self.legal(), f"{action} is not legal"
        if action != "pass":
            self.place(self.points[action])
        self.turn = 1 - self.turn


class Reversi(Board):
    def __init__(self, size):
        super().__init__(size)
        for name, colour in {"d4": WHITE, "e5": WHITE, "e4": BLACK, "d5": BLACK}.items():
            self.stones[self.points[name]] = colour

    def flips(self, point, colour):
        for direction in DIRECTIONS:
            line = self.run(point, direction, 1 - colour)
            if line and self.run(line[-1], direction, colour):
                yield from line

    def moves(self, colour):
        return [name for name in self.empty() if any(self.flips(self.points[name], colour))]

    def legal(self):
        return self.moves(self.turn) or (["pass"] if self.moves(1 - self.turn) else [])

    def place(self, point):
        self.stones |= dict.fromkeys([point, *self.flips(point, self.turn)], self.turn)

    def winner(self):
        if self.legal():
            return None
        lead = sum(1 if colour == BLACK else -1 for colour in self.stones.values())
        return "draw" if lead == 0 else COLOURS[lead < 0]


class Gomoku(Board):
    five = None

    def legal(self):
        return [] if self.five else self.empty()

    def place(self, point):
        self.stones[point] = self.turn
        for dx, dy in DIRECTIONS:
            line = self.run(point, (dx, dy), self.turn) + self.run(point, (-dx, -dy), self.turn)
            if len(line) >= 4:
                self.five = COLOURS[self.turn]

    def winner(self):
        return None if self.legal() else self.five or "draw"


def replay(terms, moves):
    board = {"reversi": Reversi, "gomoku": Gomoku}[terms["game"]](int(terms["size"]))
    for action in moves:
        board.play(action)
    return board
