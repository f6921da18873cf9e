"""How soon the window is drawn, how much memory it holds, and whether it draws while idle.

The empty window is timed until it is mapped. The others are timed until their contents are drawn:
until more than flat colour crosses both the header bar and the page below it.

The programs take turns on one Xvfb, on a test LAN. The stopwatch runs on the test host itself, so
that the time taken to enter the host does not pad the figures.
"""

import json
import os
import select
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from Xlib import X, display as xlib  # type: ignore
from Xlib.ext import damage  # type: ignore

from harness.client import PATIENCE, Client
from harness.lan import Host, Lan
from harness.paths import BUILD, WINDOW
from desktop.display import Display
from desktop.driver import ENVIRONMENT, Window

EMPTY = "Empty GTK 3 window"
PROGRAMS = {
    EMPTY: BUILD / "tools" / "bench" / "window-empty",
    "Parlour": WINDOW,
    "GNOME Reversi": Path("/usr/games/iagno"),
}
# Parlour turns OpenGL off for itself, so the others get the same advantage.
CONDITIONS = ENVIRONMENT | {"NO_AT_BRIDGE": "1", "GDK_GL": "disable", "G_DEBUG": ""}
RUNS = int(os.environ.get("RUNS", 21))
QUIET_SECONDS = 0.6
IDLE_SECONDS = 10
BLINK_SECONDS = 10  # GTK stops blinking a text cursor after this long
HEADER_MIDDLE = 27
PAGE = (0, 60, 120, 50)  # its top left corner
FLAT_COLOURS = 6
FRAME_SECONDS = 1 / 120
HINTS = 5


class Screen:
    """Sees every window that is mapped on a display, and every change to its pixels."""

    def __init__(self, name: str) -> None:
        self.server = xlib.Display(name)
        self.server.damage_query_version()
        root = self.server.screen().root
        root.change_attributes(event_mask=X.SubstructureNotifyMask)
        root.damage_create(damage.DamageReportRawRectangles)
        self.server.sync()

    def next_event(self, timeout: float) -> int | None:
        deadline = time.monotonic() + timeout
        while not self.server.pending_events():
            if not select.select([self.server], [], [], max(0, deadline - time.monotonic()))[0]:
                return None
        return int(self.server.next_event().type)

    def wait_for_window(self) -> float:
        while (event := self.next_event(PATIENCE)) != X.MapNotify:
            if event is None:
                raise TimeoutError("no window appeared")
        return time.monotonic()

    def wait_for_picture(self) -> float:
        root = self.server.screen().root

        def holds_detail(*area: int) -> bool:
            pixels = root.get_image(*area, X.ZPixmap, 0xFFFFFF).data
            return len(set(memoryview(pixels).cast("I"))) > FLAT_COLOURS

        while True:
            if holds_detail(0, HEADER_MIDDLE, 640, 1) and holds_detail(*PAGE):
                return time.monotonic()
            if self.next_event(PATIENCE) is None:
                raise TimeoutError("nothing was drawn")

    def wait_for_quiet(self, seconds: float = QUIET_SECONDS) -> None:
        while self.next_event(seconds) is not None:
            pass

    def count_frames(self, seconds: float) -> int:
        frames, last, end = 0, 0.0, time.monotonic() + seconds
        while self.next_event(end - time.monotonic()) is not None:
            if time.monotonic() - last > FRAME_SECONDS:
                frames, last = frames + 1, time.monotonic()
        return frames


def resident_mib(pid: int, field: str = "VmRSS") -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) / 1024


def time_starts() -> None:
    """Runs on the test host. The first round only warms the caches and makes the profile."""
    screen = Screen(os.environ["DISPLAY"])
    samples: dict[str, list[tuple[float, float]]] = {}
    for _ in range(RUNS + 1):
        for name, program in PROGRAMS.items():
            if name == "GNOME Reversi" and not program.exists():
                continue
            start = time.monotonic()
            with subprocess.Popen([program], stderr=subprocess.DEVNULL) as process:
                shown = screen.wait_for_window() - start
                drawn = shown if name == EMPTY else screen.wait_for_picture() - start
                screen.wait_for_quiet()
                samples.setdefault(name, []).append((drawn, resident_mib(process.pid)))
                process.terminate()
            screen.wait_for_quiet(0.05)
    print(json.dumps({name: [median(x) for x in zip(*runs[1:])] for name, runs in samples.items()}))


def report_starts(host: Host, env: dict[str, str]) -> None:
    stopwatch = host.start(sys.executable, __file__, "--on-host", env=env, stdout=subprocess.PIPE)
    medians = json.loads(stopwatch.communicate()[0])
    print(f"| Median of {RUNS} starts | Contents drawn | Against empty | Memory |")
    print("| --- | --- | --- | --- |")
    for name, (drawn, memory) in medians.items():
        ratio = drawn / medians[EMPTY][0]
        print(f"| {name} | {drawn * 1000:.0f} ms | {ratio:.2f}× | {memory:.1f} MiB |")


def report_idling(hosts: list[Host], display: Display, env: dict[str, str]) -> None:
    screen = Screen(display.name)
    bo = Client(hosts[1], "Bo")
    window = hosts[0].start(WINDOW, "--name", "Ada", env=env)
    screen.wait_for_window()
    bo.expect("peer", name="Ada")
    display.focus(display.wait_for_window(pid=window.pid))

    def report(state: str, pause: float = 3) -> None:
        if screen.count_frames(pause) == 0:
            raise RuntimeError("no frame was seen when there must have been one")
        frames = screen.count_frames(IDLE_SECONDS)
        print(f"| {state} | {frames} | {resident_mib(window.pid):.1f} MiB |", flush=True)

    print(f"\n| Parlour, left alone | Frames in {IDLE_SECONDS} s | Memory |\n| --- | --- | --- |")
    report("In the lobby, with another player")
    display.xdotool("type", "Hello\r")
    bo.expect("chat", text="Hello")
    report("After a message, once the text cursor has stopped blinking", BLINK_SECONDS + 2)
    bo.send("/open reversi")
    bo.send("Ready")
    screen.wait_for_quiet()
    display.xdotool("type", "/join Bo\r")
    bo.expect("start")
    bo.send("/move d3")
    report("In a game without clocks")
    bo.send("/say 你好 مرحبا 🙂")
    display.xdotool("key", "F10")
    report("The same, with the menu open and chat in Chinese, Arabic and emoji", BLINK_SECONDS)
    window.terminate()
    window.wait()
    bo.quit()


def report_computer(host: Host, game: str, size: int) -> None:
    """Plays the default level by following hints, which are read as a screen reader would."""
    ada = Window(host, "Ada")
    ada.click("Play the Computer")
    ada.click(game)
    for hint in range(HINTS):
        if hint:
            ada.click_point(ada.hinted_point(), size)
            ada.expect_gone("Hint: ")
        ada.find("Your turn", "label")
        ada.press("ctrl+h")
    ada.hinted_point()
    screen = Screen(ada.display.name)
    screen.wait_for_quiet()
    frames, pid = screen.count_frames(IDLE_SECONDS), ada.process.pid
    memory = f"{resident_mib(pid):.1f} MiB, and {resident_mib(pid, 'VmHWM'):.1f} MiB at its peak"
    print(f"| In {game} against the computer, after {HINTS} hints | {frames} | {memory} |")
    ada.finish()


def main() -> None:
    with ExitStack() as cleanup:
        lan = Lan(Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="parlour-"))), 2)
        cleanup.callback(lan.down)
        display = Display()
        cleanup.callback(display.close)
        env = CONDITIONS | {"DISPLAY": display.name}
        report_starts(lan.hosts[0], env)
        report_idling(lan.hosts, display, env)
        report_computer(lan.hosts[0], "Reversi", 8)
        report_computer(lan.hosts[0], "Gomoku", 15)


if __name__ == "__main__":
    if sys.argv[1:] == ["--on-host"]:
        time_starts()
    else:
        main()
