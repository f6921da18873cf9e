"""Uses a window as someone who cannot see it would: through listener.py."""

import json
from contextlib import suppress
from typing import Any

from .driver import HERE, Window

TAB_PATIENCE = 15


class ScreenReader:
    def __init__(self, window: Window) -> None:
        self.window = window
        self._process = window.start_helper("/usr/bin/python3", HERE / "listener.py")
        self._consumed = 0
        window.until(lambda: self.ask("controls"), "the screen reader")

    def ask(self, *request: object) -> Any:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def do(self, *request: object) -> Any:
        """Asks until the request succeeds."""
        return self.window.until(lambda: self.ask(*request), str(request))

    def hear(self, *texts: str) -> None:
        """Waits for each text in turn, in what has been announced since the last was heard."""
        for text in texts:

            def look() -> int | None:
                lines = list(enumerate(self.ask("announcements"), 1))[self._consumed:]
                return next((number for number, line in lines if text in line), None)

            try:
                self._consumed = self.window.until(look, f"the announcement {text!r}")
            except AssertionError as error:
                raise AssertionError(f"heard {self.ask('announcements')}") from error

    def audit(self) -> list[str]:
        """The controls of the active window or popover that have no name, or that Tab misses."""
        controls = self.ask("controls")
        if not controls:
            return ["nothing takes the keyboard"]
        self.ask("forget_stops")
        self.window.press(*["Tab"] * (len(controls) + 4))

        def missed() -> list[str]:
            stops = self.ask("stops") or []
            return [control["name"] for control in controls if control["stop"] not in stops]

        with suppress(AssertionError):
            self.window.until(lambda: not missed(), "Tab to go round", TAB_PATIENCE)
        return [f"Tab misses {name}" for name in missed()] + [
            f"a {control['role']} has no name" for control in controls if not control["name"]
        ]
