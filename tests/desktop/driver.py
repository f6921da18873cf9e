"""Drives a real `parlour` window: AT-SPI reads what it shows, and xdotool clicks and types."""

import json
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TypeVar

from harness.client import PATIENCE
from harness.lan import Host
from harness.paths import WINDOW

from .look import Look

HERE = Path(__file__).resolve().parent
ENVIRONMENT = {
    "GDK_BACKEND": "x11",
    "GDK_SCALE": "1",
    "GTK_THEME": "Adwaita",
    "GTK_MODULES": "",
    "GTK_IM_MODULE": "gtk-im-context-simple",
    "GSETTINGS_BACKEND": "memory",
    "CANBERRA_DRIVER": "null",
}
# The host's own session bus carries AT-SPI too. Otherwise a launcher would start another bus, and
# announce it on the display of whoever runs the tests.
WITH_AT_SPI = ("env", "AT_SPI_BUS_ADDRESS=unix:path=/run/dbus/session_bus_socket")
# From GLib 2.76 list nodes come from malloc, and naming GTK's leak of them takes a true backtrace.
PLAIN_NODES = subprocess.run(["pkg-config", "--atleast-version=2.76", "glib-2.0"]).returncode == 0
SUPPRESSIONS = f"suppressions={HERE / 'leaks.supp'}:print_suppressions=0"
BACKTRACES = ":fast_unwind_on_malloc=0:malloc_context_size=8"
LEAKS = {"LSAN_OPTIONS": SUPPRESSIONS + (BACKTRACES if PLAIN_NODES else "")}
# GTK leaks the names that it completes while a path is typed into its file dialog. No function on
# that stack has a symbol for leaks.supp to name, so it is struck from the report instead. A test
# that types a path starts its window with this environment.
TYPES_PATHS = {"LSAN_OPTIONS": f"{SUPPRESSIONS}{BACKTRACES}:exitcode=0"}
COMPLETION_LEAKS = re.compile(
    r"\n=+\n==\d+==ERROR: LeakSanitizer: .*\n\n"
    r"(Direct leak .*\n +#0 .*\n +#1 .* in g_malloc .*\n +#2 .* in g_strconcat .*\n"
    r"( +#\d \w+ +\(\S*/libgtk-3\.so.*\n){3}( +#.*\n)*\n)+"
    r"SUMMARY: .*\n"
)
CLICKABLE = ("button", "radio button", "check box", "toggle button", "page tab")
PURPLE, GREEN = (0x91, 0x41, 0xAC), (0x3A, 0x9A, 0x1F)
Found = TypeVar("Found")


def record_sound(host: Host) -> Path:
    """The file that holds the last sound played with CANBERRA_DRIVER=alsa."""
    recording = host.home / "sound.raw"
    (host.home / ".asoundrc").write_text(
        f'pcm.!default {{ type file slave.pcm null file "{recording}" }}\n'
    )
    return recording


class Widget:
    """A widget as it was when the window was last read."""

    def __init__(self, node: dict[str, Any], parent: "Widget | None" = None) -> None:
        self.parent = parent
        self.role: str = node.get("role", "")
        self.name: str = re.sub("[\u200e\u200f\u2068\u2069]", "", node["name"])
        self.text: str = node.get("text", "")
        self.states: list[str] = node["states"]
        self.box: list[int] = node.get("box", [])
        self.children = [Widget(child, self) for child in node.get("children", [])]

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def is_inside(self, name: str) -> bool:
        return self.parent is not None and (self.parent.name == name or self.parent.is_inside(name))


class Window:
    """A running `parlour` on a test host, with a display and a desktop of its own."""

    def __init__(
        self, host: Host, name: str | None, *options: object,
        env: dict[str, str] | None = None, look: Look = Look(),
    ) -> None:
        self.host, self.name, self.options, self.look = host, name, options, look
        self._cleanup = ExitStack()
        self.display = look.open_display()
        self._cleanup.callback(self.display.close)
        self.env = ENVIRONMENT | {
            "DISPLAY": self.display.name,
            "NO_AT_BRIDGE": "0",
        } | LEAKS | look.install(host.home) | (env or {})
        registry = self.start_helper("/usr/libexec/at-spi2-registryd")
        assert registry.stdout
        registry.stdout.readline()  # it says that it is running, or ends if the host has one
        self._desk = self.start_helper("/usr/bin/python3", HERE / "desk.py")
        self.notifications()
        self.start()

    def start_helper(self, *command: object) -> "subprocess.Popen[str]":
        process = self.host.start(
            *WITH_AT_SPI, *command, env=self.env | {"G_DEBUG": ""}, text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
        )
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)
        return process

    def start(self) -> None:
        """Starts the program, again if it has ended, and brings its window to the front."""
        self._stderr = self._cleanup.enter_context(tempfile.TemporaryFile())
        self.process = self.host.start(
            *WITH_AT_SPI, WINDOW, *(("--name", self.name) if self.name else ()), *self.options,
            env=self.env, stderr=self._stderr,
        )
        self.take_window()

    def take_window(self) -> None:
        """Finds the program's window, which is a new one after a change of player."""
        self.until(self.widgets, "a window")
        self.id = self.display.wait_for_window(pid=self.process.pid)
        if self.look.size:
            self.resize(*self.look.size)
        self.to_front()

    def resize(self, width: int, height: int) -> None:
        """Waits until the program has taken the size, which it cannot if its contents need more."""
        scale = self.look.scale
        self.display.xdotool("windowsize", self.id, width * scale, height * scale)
        self.until(lambda: self.widgets()[0].box[2:] == [width, height], f"{width}x{height}")

    def to_front(self) -> None:
        self.display.focus(self.id)

    def to_back(self) -> None:
        """Gives the keyboard to the root window, and waits until the program knows."""
        root = self.display.xdotool("search", "--maxdepth", 0, "--name", "")
        corner = self.display.width - 1, self.display.height - 1
        self.display.xdotool("mousemove", *corner, "windowfocus", root)
        self.until(lambda: not any("active" in w.states for w in self.widgets()), "losing focus")

    # Reading

    def ask_desk(self, *request: object) -> Any:
        assert self._desk.stdin and self._desk.stdout
        print(json.dumps(request), file=self._desk.stdin, flush=True)
        return json.loads(self._desk.stdout.readline())

    def notifications(self) -> list[dict[str, Any]]:
        return list(self.ask_desk("notifications"))

    def widgets(self) -> list[Widget]:
        """Everything that shows now."""
        deadline = time.monotonic() + PATIENCE
        while not (frames := self.ask_desk("windows", self.process.pid)):
            assert self.process.poll() is None, f"the program has ended\n{self.stderr()}"
            assert time.monotonic() < deadline, f"no window\n{self.stderr()}"
            time.sleep(0.05)
        return [widget for frame in frames for widget in Widget(frame).walk()]

    def until(
        self, look: Callable[[], Found | None], what: str, timeout: float = PATIENCE
    ) -> Found:
        deadline = time.monotonic() + timeout
        while not (found := look()):
            if time.monotonic() > deadline:
                shown = [widget.name for widget in self.widgets() if widget.name]
                raise AssertionError(f"{self.name} waited for {what}: {shown}\n{self.stderr()}")
            time.sleep(0.1)
        return found

    def find(self, name: str, *roles: str, inside: str | None = None, state: str = "") -> Widget:
        def matches(widget: Widget) -> bool:
            return (
                (widget.name == name or widget.name.startswith(f"{name}: "))
                and (not roles or widget.role in roles)
                and (not inside or widget.is_inside(inside))
                and (not state or state in widget.states)
            )

        return self.until(lambda: [w for w in self.widgets() if matches(w)], f"{name} {state}")[0]

    def shows(self, text: str) -> bool:
        return any(text in widget.name for widget in self.widgets())

    def expect(self, *texts: str) -> None:
        """Waits until each text is part of something on show, all at once."""

        def look() -> bool:
            names = [widget.name for widget in self.widgets()]
            return all(any(text in name for name in names) for text in texts)

        self.until(look, repr(texts))

    def expect_gone(self, text: str) -> None:
        self.until(lambda: not self.shows(text), f"the end of {text!r}")

    def expect_moves(self, moves: list[str]) -> None:
        """Waits for the move list. Its first lines may have scrolled out of sight."""
        lines = [(str(ply + 1), *moves[ply:ply + 2]) for ply in range(0, len(moves), 2)]
        wanted = [word for line in lines for word in line]

        def look() -> bool:
            labels = [w for w in self.find("Moves").walk() if w.role == "label" and w.name]
            shown = [w.name for w in sorted(labels, key=lambda w: (w.box[1], w.box[0]))]
            return shown == wanted[-len(shown):]

        self.until(look, f"the moves {moves}")

    def hinted_point(self) -> str:
        """Waits for a hint that names a point."""

        def look() -> "re.Match[str] | None":
            return re.search(r"Hint: ([a-z]\d+)", " ".join(w.name for w in self.widgets()))

        return self.until(look, "a hint")[1]

    def frame_colour(self) -> tuple[int, int, int]:
        """The colour of the board's frame, near its top right corner."""
        x, y, width, height = self.settled("Board")
        side = min(width, height)
        return self.display.pixel(x + (width + side) // 2 - 12, y + (height - side) // 2 + 12)

    def colour_by(self, point: str, size: int, right: int, down: int) -> tuple[int, int, int]:
        """The colour so many pixels away from the middle of a point."""
        x, y = self.point(point, size)
        return self.display.pixel(x + right, y + down)

    def stderr(self) -> str:
        self._stderr.seek(0)
        return self._stderr.read().decode(errors="replace")

    # Acting

    def settled(self, name: str) -> list[int]:
        """Where a widget is, once it has been laid out and has stopped moving."""
        places: list[list[int]] = [[]]

        def look() -> list[int] | None:
            places.append(self.find(name).box)
            return places[-1] if places[-1] == places[-2] and places[-1][2] > 1 else None

        return self.until(look, f"{name} to stand still")

    def click(self, name: str, *roles: str, inside: str | None = None) -> None:
        """Points first and looks again, so that a tooltip in the way has time to go."""
        aimed: list[int] = []
        while True:
            box = self.find(name, *(roles or CLICKABLE), inside=inside, state="sensitive").box
            if box == aimed and box[2] > 1:
                break
            x, y, width, height = aimed = box
            middle = (max(at, 0) * self.look.scale for at in (x + width // 2, y + height // 2))
            self.display.xdotool("mousemove", *middle)
            time.sleep(0.05)
        self.display.xdotool("click", 1)

    def press(self, *keys: str) -> None:
        self.display.xdotool("key", *keys)

    def type(self, text: str) -> None:
        self.display.xdotool("type", "--", text.replace("\n", "\r"))

    def fill(self, field: str, text: str) -> None:
        """Replaces what a field holds, and presses Enter."""
        self.click(field, "text", "spin button")
        self.press("ctrl+a")
        self.type(text + "\n")

    def say(self, line: str) -> None:
        self.fill("Message", line)

    def challenge(self, player: str, game: str, *options: str) -> None:
        self.click("Challenge", inside=player)
        for option in options:
            self.click(option)
        self.click(game)

    def start_local(self, game: str, *rules: str) -> None:
        """Starts a game at one keyboard. With rules, `game` is the name of their button."""
        self.click("Two Players")
        for button in (game, *rules, "Start the Game") if rules else (game,):
            self.click(button)
        self.find("Board")

    def point(self, name: str, size: int = 8) -> tuple[int, int]:
        """Where a point is on the screen. Only Reversi, on 8 by 8, numbers its rows downwards."""
        x, y, width, height = self.settled("Board")
        side = min(width, height)
        cell = (side - 2 * (side // 22)) // size
        column, number = ord(name[0]) - ord("a"), int(name[1:])
        row = number - 1 if size == 8 else size - number
        return (
            round(x + width / 2 + (column + 0.5 - size / 2) * cell) * self.look.scale,
            round(y + height / 2 + (row + 0.5 - size / 2) * cell) * self.look.scale,
        )

    def click_point(self, name: str, size: int = 8) -> None:
        self.display.xdotool("mousemove", *self.point(name, size), "click", 1)

    def click_points(self, names: str, size: int) -> None:
        """For one run of stones, during which the board stays where it is."""
        for x, y in [self.point(name, size) for name in names.split()]:
            self.display.xdotool("mousemove", x, y, "click", 1)

    def move(self, name: str, size: int = 8) -> None:
        """Waits for this player's turn, and plays."""
        self.find("Your turn", "label")
        self.click_point(name, size)

    # Ending

    def expect_exit(self, status: int = 0, complaint: str = "") -> None:
        """A crash, a leak or any other word on stderr fails the test."""
        assert self.process.wait(PATIENCE) == status, self.stderr()
        said = COMPLETION_LEAKS.sub("", self.stderr())
        assert re.fullmatch(complaint, said, re.DOTALL), said

    def finish(self) -> None:
        with self._cleanup:
            if self.process.returncode is None:
                self.process.terminate()
                self.expect_exit()
