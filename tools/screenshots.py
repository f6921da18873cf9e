"""Makes the pictures in docs/images from a real window on a test LAN.

    PARLOUR_BUILD=build PYTHONPATH=tests /usr/bin/python3 tools/screenshots.py
"""

import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from harness.client import Client
from harness.games import start_game
from harness.lan import Host, Lan
from harness.paths import SOURCE
from desktop.driver import Window

IMAGES = SOURCE / "docs" / "images"
SETTINGS = "[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n"
REVERSI = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6".split()
GOMOKU = "h8 h9 i9 g7 i7 i8 j6 g9 k6 j7 k7 f9 e9 i6 k5 l4 j5 k8 i5 h5 l5 k4 m5".split()


def shoot(window: Window, name: str) -> None:
    window.display.xdotool("mousemove", window.display.width - 1, window.display.height - 1)
    time.sleep(1)  # for flips and fades to end
    path = IMAGES / f"{name}.png"
    window.display.run("import", "-silent", "-window", window.id, path)
    # Without a compositor GTK draws a plain border where the shadow would be.
    window.display.run("mogrify", "-shave", "4x4", "-strip", "-quality", 95, path)


def play(window: Window, opponent: Client, moves: list[str], size: int) -> None:
    """The window has Black."""
    match = opponent.expect("start")["match"]
    for ply, point in enumerate(moves, 1):
        if ply % 2:
            window.move(point, size)
        else:
            opponent.send(f"/move {point}")
        opponent.expect("move", match=match, ply=ply)
    window.expect_moves(moves)


def stage(maya: Window, others: list[Client]) -> None:
    omar, ming, zoe, sam, ira = others
    sam.meet(ira)
    start_game(sam, ira, "gomoku")
    ming.expect("peer", name="Maya")
    ming.send("/challenge Maya gomoku colour=white")
    maya.click("Accept")
    play(maya, ming, GOMOKU, 15)
    maya.expect("You won")
    shoot(maya, "result")

    maya.click("Back to the Lobby")
    omar.send("/open reversi clock=10+0 colour=white")
    for speaker, line in ((omar, "Reversi, anyone?"), (ira, "بعد هذه اللعبة"), (ming, "再来一局？")):
        speaker.send(line)
        maya.expect(line)
    maya.say("One more before lunch")
    zoe.send("/msg Maya Save me a game 🙂")
    ming.send("/challenge Maya gomoku clock=5+3")
    maya.expect("challenges you", "Zoë, unread")
    shoot(maya, "lobby")

    maya.click("Join", inside="Omar")
    play(maya, omar, REVERSI, 8)
    maya.say("Good luck!")
    omar.expect("chat", text="Good luck!")
    omar.send("/say You too")
    maya.expect("You too")
    maya.press("Escape")
    shoot(maya, "game")


def stage_opening(maya: Window) -> None:
    maya.start_local("Rules of Renju 15×15", "Soosyrv-8")
    maya.click_points("h8 i9 j8", 15)
    maya.click("Swap to Black")
    maya.expect("Place a white stone")
    maya.click_point("i8", 15)
    maya.click("4")
    maya.click("Stay Black")
    maya.expect("number 1 of 4")
    maya.click_points("i7 g7 i10", 15)
    maya.press("Left", "Left")
    maya.expect_gone("now has Black")
    shoot(maya, "opening")
    maya.click("Resign")
    maya.click("Yes, Resign")
    maya.click("Quit Game")


def open_window(host: Host) -> Window:
    folder = host.home / ".config" / "gtk-3.0"
    folder.mkdir()
    (folder / "settings.ini").write_text(SETTINGS)
    return Window(host, "Maya")


def main() -> None:
    with ExitStack() as cleanup:
        lan = Lan(Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="parlour-"))), 2)
        cleanup.callback(lan.down)
        others = [Client(lan.hosts[1], name) for name in ("Omar", "李明", "Zoë", "Sam", "Ira")]
        for client in others:
            cleanup.callback(client.finish)
        maya = open_window(lan.hosts[0])
        cleanup.callback(maya.finish)
        stage_opening(maya)
        stage(maya, others)


if __name__ == "__main__":
    main()
