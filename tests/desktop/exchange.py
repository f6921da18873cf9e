"""Passes text and files between a window and another program: clipboard, drops, file dialogs."""

import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from harness.client import PATIENCE

from .driver import HERE, Window

TEXT, FILES = "UTF8_STRING", "text/uri-list"
NEIGHBOUR = ("env", "NO_AT_BRIDGE=1", "GDK_BACKEND=x11", "/usr/bin/python3", HERE / "neighbour.py")


@contextmanager
def _offering(window: Window, *words: str) -> Iterator[Callable[[], bytes]]:
    """Gives a function that waits for the neighbour's next line."""
    env = os.environ | {"DISPLAY": window.display.name, "LC_ALL": "C.UTF-8"}
    command = ["timeout", str(4 * PATIENCE), *map(str, NEIGHBOUR), *words]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout and process.stdout.readline() == b"ready\n"
            yield process.stdout.readline
        finally:
            process.terminate()


def clipboard(window: Window) -> str:
    return window.display.run(*NEIGHBOUR, "paste").decode()


@contextmanager
def copied(window: Window, target: str, data: str) -> Iterator[None]:
    with _offering(window, "copy", target, data):
        yield


@contextmanager
def dropped(window: Window, target: str, data: str) -> Iterator[None]:
    """Drags to the middle of the page. The data is there to be fetched until the block ends."""
    display = window.display
    x, y = display.width - 10, display.height - 10
    with _offering(window, "drag", target, data) as next_line:
        display.xdotool("mousemove", x, y, "mousedown", 1, "mousemove", x - 30, y - 30)
        assert next_line() == b"dragging\n"
        display.xdotool("mousemove", 300, 300)
        assert next_line() == b"accepted\n"
        display.xdotool("mouseup", 1)
        yield


def choose_file(window: Window, title: str, path: Path | str) -> None:
    """Types a path into a file dialog, and waits for it to close."""
    display = window.display
    dialog = display.wait_for_window(title)
    display.focus(dialog)

    def holds_path() -> bool:
        return any(w.text == str(path) for w in window.widgets())

    def is_ready() -> bool:
        buttons = [w for w in window.widgets() if w.role == "button" and w.is_inside(title)]
        return any(w.name in ("Open", "Save") and "sensitive" in w.states for w in buttons)

    # While it reads a folder, the dialog may lose keys or complete over them. It also ignores Enter
    # until its button is ready.
    window.find(title, "file chooser", state="active")
    for patience in (5, 10, PATIENCE):
        window.press("ctrl+a")
        window.type(str(path))
        with suppress(AssertionError):
            window.until(holds_path, "the path", patience)
            break
    assert holds_path()
    window.until(is_ready, "its button")
    window.press("Return")
    look = ["xwininfo", "-display", display.name, "-id", dialog]
    window.until(lambda: subprocess.run(look, capture_output=True).returncode, "its closing")
    window.to_front()
