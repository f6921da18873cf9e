"""What the mesh knows of a link: the machine at its other end, and whether its way is open."""

import queue
import subprocess
import threading
from contextlib import ExitStack

import pytest

from harness.client import PATIENCE
from harness.paths import BUILD

HERE = "1"


class Rig:
    def __init__(self, host, *others):
        self.process = host.start(
            BUILD / "tests" / "link" / "mesh-rig", *(other.address for other in others),
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.lines = queue.Queue()
        self.reader = threading.Thread(target=self.read, daemon=True)
        self.reader.start()
        self.id, port = self.next("ready")
        self.address = f"{host.address}:{port}"

    def read(self):
        with self.process.stdout:
            for line in self.process.stdout:
                self.lines.put(line.split())

    def next(self, event):
        while (words := self.lines.get(timeout=PATIENCE))[0] != event:
            pass
        return words[1:]

    def machines(self, *others):
        seen = {}
        while len(seen) < len(others):
            key, version, machine, route = self.next("linked")
            assert (version, route) == ("2", "up")
            seen[key] = machine
        return [seen[other.id] for other in others]

    def quit(self):
        self.process.stdin.close()
        assert self.process.wait(PATIENCE) == 0
        self.reader.join()


@pytest.fixture
def rig(hosts):
    with ExitStack() as cleanup:

        def start(*arguments):
            started = Rig(*arguments)
            cleanup.callback(started.quit)
            return started

        yield start


def test_machines_are_told_apart_under_names_that_differ_for_each_observer(hosts, rig):
    first, second, third = hosts(3)
    others = rig(first), rig(second), rig(second), rig(third)
    observer = rig(first, *others)
    beside, left, right, far = observer.machines(*others)
    assert beside == HERE and left == right and len({HERE, left, far}) == 3

    assert rig(first, *others, observer).machines(*others, observer)[1] != left


def test_a_route_is_down_without_carrier_link_or_address_even_after_the_link_has_gone(hosts, rig):
    first, second = hosts(2)
    far, near = rig(second), rig(first)
    observer = rig(first, far, near)
    machine, _ = observer.machines(far, near)
    far.quit()
    assert observer.next("unlinked") == [far.id, "2", machine, "up"]

    def ip(words):
        return lambda: first.run("ip", *words.split())

    for fault, cure in (
        (lambda: first.fault("unplug"), lambda: first.fault("plug")),
        (ip("link set eth0 down"), ip("link set eth0 up")),
        (ip("-4 address flush dev eth0"), ip(f"address add {first.address}/24 dev eth0")),
    ):
        fault()
        assert observer.next("route") == [far.id, "2", machine, "down"]
        cure()
        assert observer.next("route") == [far.id, "2", machine, "up"]
