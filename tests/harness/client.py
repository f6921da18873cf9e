"""Drives `parlour-cli join --json` on a test host."""

import json
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from .lan import Host
from .paths import CLI

Event = dict[str, Any]
PATIENCE = 30.0


class Client:
    """A running terminal client. `events` holds all that it has printed, each stamped with `at`."""

    def __init__(
        self,
        host: Host,
        name: str | None,
        *options: object,
        env: dict[str, str] | None = None,
        wrapper: Sequence[object] = (),
        wait: bool = True,
    ) -> None:
        self.host = host
        self.events: list[Event] = []
        self._unclaimed: list[Event] = []
        self._arrival = threading.Condition()
        self._ended = False
        self._stderr = tempfile.TemporaryFile()
        self.started = time.monotonic()
        self.process = host.start(
            *wrapper, CLI, "join", "--json", *(("--name", name) if name else ()), *options,
            env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._stderr,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        if wait:
            self.wait_until_ready()

    def wait_until_ready(self) -> None:
        ready = self.expect("ready")
        self.name: str = ready["name"]
        self.id: str = ready["id"]
        self.port: int = ready["port"]
        self.address = f"{self.host.address}:{self.port}"

    def _read(self) -> None:
        assert self.process.stdout
        try:
            for line in self.process.stdout:
                event = {"at": time.monotonic()} | json.loads(line)
                with self._arrival:
                    self.events.append(event)
                    self._unclaimed.append(event)
                    self._arrival.notify_all()
        finally:
            with self._arrival:
                self._ended = True
                self._arrival.notify_all()

    def send(self, line: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(line.encode(errors="surrogateescape") + b"\n")
        self.process.stdin.flush()

    def expect(
        self,
        kind: str,
        /,
        where: Callable[[Event], object] = lambda event: True,
        timeout: float = PATIENCE,
        **fields: object,
    ) -> Event:
        """Waits for the first matching event that no earlier call has returned."""
        deadline = time.monotonic() + timeout
        with self._arrival:
            while True:
                for index, event in enumerate(self._unclaimed):
                    if _matches(event, kind, fields) and where(event):
                        return self._unclaimed.pop(index)
                if self._ended or not self._arrival.wait(deadline - time.monotonic()):
                    recent = "\n".join(str(event) for event in self.events[-25:])
                    raise AssertionError(f"no {kind} {fields} after:\n{recent}\n{self.stderr()}")

    def seen(self, kind: str, /, **fields: object) -> list[Event]:
        """Every matching event so far."""
        with self._arrival:
            return [event for event in self.events if _matches(event, kind, fields)]

    def meet(self, *others: "Client", timeout: float = PATIENCE) -> None:
        """Waits until this client and each of the others have seen each other join."""
        for other in others:
            self.expect("peer", id=other.id, state="joined", timeout=timeout)
            other.expect("peer", id=self.id, state="joined", timeout=timeout)

    def refused(self, line: str, cause: str) -> None:
        """Sends a line, and waits for an error that names `cause`."""
        self.send(line)
        self.expect("error", lambda event: cause in event["message"])

    def ask(self, line: str) -> str:
        """Sends a command, and returns Parlour's answer to it."""
        with self._arrival:
            self._unclaimed = [event for event in self._unclaimed if event["event"] != "reply"]
        self.send(line)
        answer: str = self.expect("reply")["message"]
        return answer

    def stderr(self) -> str:
        self._stderr.seek(0)
        return self._stderr.read().decode(errors="replace")

    def quit(self, unsaved: str | None = None) -> None:
        """Leaves by ending stdin. A crash, a leak or a complaint on stderr fails the test, except
        the one line, naming `unsaved`, that says what could not be saved."""
        assert self.process.stdin
        self.process.stdin.close()
        status = self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        complaint = self.stderr()
        if unsaved:
            assert (status, complaint.count("\n")) == (1, 1) and unsaved in complaint, complaint
        else:
            assert (status, complaint) == (0, ""), f"exit status {status}\n{complaint}"

    def kill(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.wait()
        self._reader.join(PATIENCE)
        self.process.stdin.close()

    def finish(self) -> None:
        """Quits, unless the test has already ended this client."""
        assert self.process.stdin
        if not self.process.stdin.closed:
            self.quit()


def _matches(event: Event, kind: str, fields: dict[str, object]) -> bool:
    """A field that is a Python keyword takes a trailing underscore: `from_`."""
    return event["event"] == kind and all(
        event.get(field.rstrip("_")) == value for field, value in fields.items()
    )
