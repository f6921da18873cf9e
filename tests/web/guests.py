"""What a guest does in a browser, for tests and benchmarks."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from harness.client import Client

from .browser import Page

AnyPage = TypeVar("AnyPage", bound=Page)
Mover = Callable[[str], None]


def invite(host: Client) -> str:
    """Opens the door, and gives the address that the QR code holds."""
    host.send("/invite")
    return str(host.expect("invite")["url"])


def come_in(page: AnyPage, url: str, name: str) -> AnyPage:
    page.open(url)
    page.fill("Your name", name)
    page.tap("Join")
    page.expect(f"Hello, {name}")
    return page


def challenge(page: Page, player: str, game: str, colour: str) -> None:
    """From the lobby."""
    page.tap("Challenge", inside=player)
    page.tap(game)
    page.expect(f"How to Play {game}")
    page.tap(colour)
    page.tap("Send the Challenge")


def points(page: Page) -> dict[str, str]:
    """What a screen reader says of each point, by its coordinate."""
    names = page.run(
        "return [...document.querySelectorAll('[role=gridcell]')]"
        ".map(point => point.getAttribute('aria-label'))"
    )
    return dict(name.split(", ", 1) for name in names)


def expect_point(page: Page, point: str, *states: str) -> None:
    def look() -> bool:
        return points(page).get(point, "").startswith(states)

    page.until(look, f"{point} to be {states}")


def expect_turn(page: Page) -> None:
    """Waits until pointing at the board makes a move."""
    script = "return Boolean(document.querySelector('[role=grid][aria-readonly=false]'))"
    page.until(lambda: bool(page.run(script)), "a turn")


def move(page: Page, point: str, verb: str = "Play") -> None:
    """A click, or a tap to aim and then the large button."""
    expect_turn(page)
    page.tap(point)
    if page.touch:
        page.tap(f"{verb} {point}")


def play_through(black: Page | Mover, white: Page | Mover, moves: Sequence[str]) -> None:
    """Each move waits until every page has the one before it."""
    pages = [player for player in (black, white) if isinstance(player, Page)]
    for ply, point in enumerate(moves):
        player = white if ply % 2 else black
        if isinstance(player, Page):
            move(player, point)
        else:
            player(point)
        for page in pages:
            expect_point(page, point, "black", "white")


def typing(client: Client, first: bool = False) -> Mover:
    """A player at a terminal, who answers each move of their opponent's once they have it."""
    due = [1 if first else 2]

    def answer(point: str) -> None:
        if due[0] > 1:
            client.expect("move", ply=due[0] - 1)
        client.send(f"/move {point}")
        client.expect("move", ply=due[0], action=point)
        due[0] += 2

    return answer
