"""An X server of its own for each window, so that each has its own pointer and keyboard."""

import os
import select
import subprocess
import time
from contextlib import closing, suppress
from typing import Any

from Xlib import X, display as xlib, error as xerror  # type: ignore

from harness.client import PATIENCE


def _is_wanted(window: Any, title: str | None, pid: int | None) -> bool:
    """Tooltips and menus, which come and go, do not count."""

    def read(name: str) -> Any:
        found = window.get_full_property(window.display.get_atom(name), X.AnyPropertyType)
        return found.value if found else None

    with suppress(xerror.BadWindow):
        state = window.get_attributes()
        return bool(
            state.map_state == X.IsViewable
            and not state.override_redirect
            and (title is None or read("_NET_WM_NAME") == title.encode())
            and (pid is None or pid in (read("_NET_WM_PID") or ()))
        )
    return False


class Display:
    """Xvfb, with no window manager."""

    def __init__(self, width: int = 1280, height: int = 800) -> None:
        self.width, self.height = width, height
        reading, writing = os.pipe()
        self.process = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{width}x{height}x24",
             "-nolisten", "tcp", "-noreset", "-extension", "GLX", "-dpi", "96"],
            pass_fds=[writing], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
        )
        os.close(writing)
        with open(reading) as number:
            self.name = f":{int(number.readline())}"

    def run(self, *command: object, timeout: float = 60) -> bytes:
        env = os.environ | {"DISPLAY": self.name, "LC_ALL": "C.UTF-8"}
        words = [str(word) for word in command]
        done = subprocess.run(words, env=env, check=True, capture_output=True, timeout=timeout)
        return done.stdout

    def xdotool(self, *words: object) -> str:
        return self.run("xdotool", *words).decode().strip()

    def wait_for_window(self, title: str | None = None, pid: int | None = None) -> str:
        """Waits until such a window is viewable, and gives the id of the lowest."""
        deadline = time.monotonic() + PATIENCE
        with closing(xlib.Display(self.name)) as server:
            root = server.screen().root
            root.change_attributes(event_mask=X.SubstructureNotifyMask)
            while True:
                for window in root.query_tree().children:
                    if _is_wanted(window, title, pid):
                        return str(window.id)
                patience = max(0, deadline - time.monotonic())
                if not server.pending_events() and not select.select([server], [], [], patience)[0]:
                    raise TimeoutError(f"no window appeared for {title or pid}")
                while server.pending_events():
                    server.next_event()

    def focus(self, window: str) -> None:
        """Gives it the keyboard, as a window manager would. It must be viewable."""
        with closing(xlib.Display(self.name)) as server:
            refusal = xerror.CatchError()
            server.set_input_focus(int(window), X.RevertToParent, X.CurrentTime, onerror=refusal)
            server.sync()
            assert not refusal.get_error(), refusal.get_error()

    def pixel(self, x: int, y: int) -> tuple[int, int, int]:
        red, green, blue = self.run(
            "import", "-silent", "-window", "root", "-crop", f"1x1+{x}+{y}", "-depth", 8, "rgb:-"
        )
        return red, green, blue

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()
