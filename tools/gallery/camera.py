"""Holds a window on one page, and photographs it in each style and size."""

import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from desktop.look import Look
from harness.lan import Host
from harness.paths import SOURCE

from .interpreter import InterpretedWindow

SIZES = {"small": (720, 540), "large": (1440, 900)}
WALL_SIZE = 1920, 1080
STYLES = {"light": 2, "dark": 1}  # as the settings portal numbers them
DOCS = SOURCE / "docs" / "images"
DOCS_LOCALE, DOCS_SIZE = "en_GB", (1070, 716)
GTK_SETTINGS = """[Settings]
gtk-font-name=Cantarell 11
gtk-decoration-layout=:close
gtk-dialogs-use-header=true
"""
STILL_SECONDS, MOST_WAITS = 0.25, 12


class Camera:
    def __init__(self, host: Host, folder: Path, locale: str) -> None:
        self.folder, self.locale = folder, locale
        self.pages: list[str] = []
        settings = host.home / ".config" / "gtk-3.0" / "settings.ini"
        settings.parent.mkdir()
        settings.write_text(GTK_SETTINGS)
        self.portal = host.start(
            "/usr/bin/python3", SOURCE / "tests" / "desktop" / "portal.py", STYLES["light"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
        )
        assert self.portal.stdout and self.portal.stdout.readline()
        look = Look(locale, theme="", size=WALL_SIZE, animated=False)
        self.window = InterpretedWindow(host, "Maya", look)
        self.take_size(*SIZES["large"])

    def shoot(
        self, page: str, for_docs: bool = False,
        pose: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        """Starts and ends light and large. A `pose` is for what a change of size would close."""
        print(page, self.locale, flush=True)
        self.pages.append(page)
        if for_docs and self.locale == DOCS_LOCALE:
            self.take_size(*DOCS_SIZE)
            # Without a compositor GTK draws a plain border where the shadow would be.
            with pose():
                self.save(DOCS / f"{page}.png", "-shave", "4x4", "-quality", 95)
        for style, sizes in (("light", "large small"), ("dark", "small large")):
            self.take_style(style)
            for size in sizes.split():
                self.take_size(*SIZES[size])
                with pose():
                    self.save(self.folder / f"{page}-{self.locale}-{style}-{size}.png")
        self.take_style("light")

    def shoot_alone(self, page: str, window: str, sizes: Sequence[tuple[int, int]]) -> None:
        """Another window than the main one, small and large. It ends light and large."""
        print(page, self.locale, flush=True)
        self.pages.append(page)
        for style in reversed(STYLES):
            self.take_style(style)
            for size, self.size in zip(SIZES, sizes):
                self.window.display.xdotool(
                    "windowmove", window, 0, 0, "windowsize", window, *self.size
                )
                self.save(self.folder / f"{page}-{self.locale}-{style}-{size}.png")

    def shoot_wall(self, page: str, for_docs: bool = False) -> None:
        """Opens the wall, which is large on a projector and small in a window, and closes it."""
        display = self.window.display
        self.window.press("F11")
        (wall,) = self.window.until(self.dialogs, "the wall")
        self.shoot_alone(page, wall, (SIZES["small"], WALL_SIZE))
        if for_docs and self.locale == DOCS_LOCALE:
            self.save(DOCS / f"{page}.png", "-resize", "1280x", "-colors", 255)
        display.xdotool("windowfocus", "--sync", wall, "key", "ctrl+w")
        self.window.until(lambda: not self.dialogs(), "the wall to close")
        self.window.to_front()

    def take_style(self, style: str) -> None:
        print(STYLES[style], file=self.portal.stdin, flush=True)
        self.window.until(
            lambda: (self.window.display.pixel(7, 30)[0] < 128) == (style == "dark"), style
        )

    def take_size(self, width: int, height: int) -> None:
        """Fails if the page does not fit. Puts any dialog in the middle."""
        self.size = width, height
        self.window.resize(width, height)
        display = self.window.display
        for dialog in self.dialogs():
            place = dict(line.split("=") for line in
                         display.xdotool("getwindowgeometry", "--shell", dialog).split())
            left, top = (width - int(place["WIDTH"])) // 2, (height - int(place["HEIGHT"])) // 2
            assert min(left, top) >= 0, f"the dialog of {self.pages[-1]} does not fit: {place}"
            display.xdotool("windowmove", dialog, left, top)

    def dialogs(self) -> list[str]:
        self.window.display.xdotool("mousemove", 0, 0)  # or a tooltip would count
        found = self.window.display.xdotool(
            "search", "--onlyvisible", "--pid", self.window.process.pid
        )
        return [number for number in found.split() if number != self.window.id]

    def save(self, path: Path, *options: object) -> None:
        """Waits until nothing moves; a clock or a text cursor still leaves gaps."""
        display = self.window.display
        crop = "{}x{}+0+0".format(*self.size)
        grab = ("import", "-silent", "-window", "root", "-crop", crop, "+repage", "-depth", 8)
        display.xdotool("mousemove", 0, 0)
        before = b""
        for _ in range(MOST_WAITS):
            time.sleep(STILL_SECONDS)
            if (picture := display.run(*grab, "ppm:-")) == before:
                break
            before = picture
        words = [str(word) for word in ("convert", "ppm:-", *options, "-strip", path)]
        subprocess.run(words, input=before, check=True)

    def close_dialog(self) -> None:
        (dialog,) = self.dialogs()
        self.window.display.xdotool("windowfocus", "--sync", dialog, "key", "Escape")
        self.window.until(lambda: not self.dialogs(), "the dialog to close")
        self.window.to_front()

    def close(self) -> None:
        with self.portal:
            self.window.finish()
