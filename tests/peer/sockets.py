"""TCP sockets that belong to a host of the test LAN.

A socket stays in the network namespace where it was made. A small program on the host makes them
and passes them out, so the peer can live in the test's process and still reach only the test LAN.
"""

import socket
import sys

from harness.client import PATIENCE, Client
from harness.lan import Host

MAKER = """
import socket
channel = socket.socket(fileno=0)
while channel.recv(1):
    with socket.socket() as made:
        socket.send_fds(channel, [b"."], [made.fileno()])
"""


class Sockets:
    def __init__(self, host: Host) -> None:
        self.host = host
        self._channel, theirs = socket.socketpair()
        self._channel.settimeout(PATIENCE)
        with theirs:
            self._maker = host.start(sys.executable, "-c", MAKER, stdin=theirs)
        self._made: list[socket.socket] = []

    def make(self, address: str | None = None) -> socket.socket:
        """A socket bound to one of the host's addresses."""
        self._channel.send(b".")
        _, (descriptor,), _, _ = socket.recv_fds(self._channel, 1, 1)
        made = socket.socket(fileno=descriptor)
        self._made.append(made)
        made.settimeout(PATIENCE)
        made.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        made.bind((address or self.host.address, 0))
        return made

    def connect(self, client: Client, source: str | None = None) -> socket.socket:
        made = self.make(source)
        made.connect((client.host.address, client.port))
        return made

    def listen(self, address: str | None = None) -> socket.socket:
        made = self.make(address)
        made.listen()
        return made

    def close(self) -> None:
        for made in self._made:
            made.close()
        self._channel.close()
        self._maker.wait(PATIENCE)
