"""A throw-away LAN. Every copy of Parlour that a test starts runs on one of its hosts."""

import os
import subprocess
from pathlib import Path
from typing import Any

from .paths import CLI, SOURCE

TESTLAN = SOURCE / "tests" / "testlan" / "testlan"
CANNOT_RUN_HERE = 77


class LanUnavailable(Exception):
    """This system does not allow a test LAN."""


class Host:
    """One machine on the LAN, with its own address, home folder, D-Bus and avahi-daemon."""

    def __init__(self, lan: "Lan", number: int) -> None:
        self.lan = lan
        self.name = f"h{number}"
        self.address = f"10.77.0.{number}"
        self.home = lan.folder / self.name / "home"
        self.profiles = self.home / ".local" / "share" / "parlour" / "profiles"

    def start(
        self, *command: object, env: dict[str, str] | None = None, **options: Any
    ) -> "subprocess.Popen[Any]":
        """Starts a program here. It keeps the process id, and dies with the LAN."""
        words = [str(word) for word in (TESTLAN, "run", self.name, *command)]
        return subprocess.Popen(words, env=self.lan.env | (env or {}), **options)

    def run(self, *command: object, check: bool = True) -> "subprocess.CompletedProcess[str]":
        """Runs a program here to its end."""
        return self.lan.testlan("run", self.name, *command, check=check)

    def cli(self, *words: object, check: bool = True) -> "subprocess.CompletedProcess[str]":
        """Runs parlour-cli here to its end."""
        return self.run(CLI, *words, check=check)

    def fault(self, verb: str, *arguments: object) -> None:
        """Applies a testlan verb to this host: cut, mend, loss, block, unblock or avahi."""
        self.lan.testlan(verb, self.name, *arguments)


class Lan:
    """Hosts h1 to hN on one bridge, with no way out to the machine's own network."""

    def __init__(self, folder: Path, size: int) -> None:
        self.folder = folder
        self.env = os.environ | {
            "TESTLAN_DIR": str(folder),
            "TESTLAN_OWNER": str(os.getpid()),
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "",
            "G_DEBUG": "fatal-criticals",
        }
        result = self.testlan("up", size, check=False)
        if result.returncode == CANNOT_RUN_HERE:
            raise LanUnavailable(result.stderr.strip())
        if result.returncode != 0:
            raise RuntimeError(result.stderr)
        self.hosts = [Host(self, number) for number in range(1, size + 1)]

    def testlan(self, *words: object, check: bool = True) -> "subprocess.CompletedProcess[str]":
        result = subprocess.run(
            [str(word) for word in (TESTLAN, *words)],
            env=self.env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )
        if check and result.returncode != 0:
            raise RuntimeError(f"{words} ended with {result.returncode}: {result.stderr}")
        return result

    def down(self) -> None:
        self.testlan("down")
