"""parlour-door by itself, with the test as its host."""

import json
import subprocess
import tempfile
from contextlib import ExitStack, closing

import pytest

from harness.client import PATIENCE
from harness.paths import BUILD
from peer.sockets import Sockets


class Door:
    def __init__(self, host, folder, listen=None):
        self._stderr = tempfile.TemporaryFile()
        self.process = host.start(
            BUILD / "parlour-door", stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=self._stderr, text=True,
        )
        self.tell(type="start", folder=str(folder), listen=listen, player={"name": "Ada"})
        self.first = json.loads(self.process.stdout.readline())
        self.port = self.first.get("port")
        self.url = f"http://{host.address}:{self.port}/"

    def tell(self, **message):
        print(json.dumps(message), file=self.process.stdin, flush=True)

    def end(self):
        """All else that it said."""
        if self.process.stdin.closed:
            return []
        said, _ = self.process.communicate(timeout=PATIENCE)
        self._stderr.seek(0)
        assert (self.process.returncode, self._stderr.read()) == (0 if self.port else 1, b"")
        return [json.loads(line) for line in said.splitlines()]


@pytest.fixture(scope="module")
def machines(lasting_hosts):
    return lasting_hosts(3)


@pytest.fixture
def sockets(machines):
    """Of each machine."""
    with ExitStack() as cleanup:
        yield [cleanup.enter_context(closing(Sockets(machine))) for machine in machines]


@pytest.fixture
def start_door(machines, tmp_path):
    with ExitStack() as cleanup:

        def start(folder="guests", **options):
            door = Door(machines[0], tmp_path / folder, **options)
            cleanup.callback(door.end)
            return door

        yield start
