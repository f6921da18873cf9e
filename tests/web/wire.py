"""A guest with no browser, written from docs/reference/guest-protocol.md."""

import hashlib
import http.client
import itertools
import json
import os
import re
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

from nacl import bindings

from harness.client import PATIENCE
from peer.sockets import Sockets

Message = dict[str, Any]
Found = TypeVar("Found")
_making = threading.Lock()


class Status(Exception):
    """The server answered with something other than 200."""


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    content: bytes


class Connection(http.client.HTTPConnection):
    """HTTP to `url`, from the host of the test LAN that `sockets` belongs to."""

    def __init__(self, sockets: Sockets, url: str) -> None:
        super().__init__(urlsplit(url).netloc)
        self.sockets = sockets
        self.origin = f"http://{urlsplit(url).netloc}"

    def connect(self) -> None:
        with _making:
            self.sock = self.sockets.make()
        self.sock.connect((self.host, self.port))

    def fetch(self, method: str, path: str, body: bytes | None = None, **headers: str) -> Response:
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self.request(method, path, body, headers)
        response = self.getresponse()
        return Response(response.status, response.headers, response.read())

    def post(self, path: str, body: bytes) -> bytes:
        response = self.fetch("POST", path, body, Origin=self.origin)
        if response.status != 200:
            raise Status(response.status)
        return response.content


def _digest(purpose: str, data: bytes) -> bytes:
    return hashlib.sha512(f"parlour-guest-1-{purpose}".encode() + data).digest()[:32]


def _patiently(request: Callable[[], Found]) -> Found:
    """The server has made a request wait before it says to slow down."""
    while True:
        try:
            return request()
        except Status as status:
            if status.args != (429,):
                raise


class Line:
    """One sealed channel."""

    def __init__(self, sockets: Sockets, url: str) -> None:
        self.sockets, self.url = sockets, url
        self._idle = [Connection(sockets, url)]
        self._all = list(self._idle)
        self._closed = False
        self._counter = itertools.count(1)
        public, secret = bindings.crypto_box_keypair()
        answer = _patiently(lambda: self.post("/hello", b"\x01" + public))
        self.id, theirs = answer[:16], answer[16:]
        exchange = bindings.crypto_box_beforenm(theirs, secret) + public + theirs
        self.up, self.down, self.binding = (
            _digest(purpose, exchange) for purpose in ("up", "down", "binding")
        )

    def proof(self, code: str) -> str:
        return _digest("code", self.binding + re.sub("[^a-z0-9]", "", code.lower()).encode()).hex()

    def post(self, path: str, body: bytes) -> bytes:
        try:
            connection = self._idle.pop()
        except IndexError:
            self._all.append(connection := Connection(self.sockets, self.url))
        try:
            for _ in range(2):
                if not self._closed:
                    with suppress(ConnectionResetError, BrokenPipeError):
                        return connection.post(path, body)
                    connection.close()  # it may have been idle for too long
            raise ConnectionAbortedError
        finally:
            self._idle.append(connection)

    def seal(self, message: Message | bytes) -> bytes:
        """The body of a request."""
        counter = next(self._counter).to_bytes(8, "big")
        plain = message if isinstance(message, bytes) else json.dumps(message).encode()
        return self.id + counter + bindings.crypto_secretbox(plain, counter + bytes(16), self.up)

    def ask_once(self, message: Message | bytes) -> Message:
        body = self.seal(message)
        box = self.post("/sealed", body)
        plain = bindings.crypto_secretbox_open(box, body[16:24] + bytes(16), self.down)
        return dict(json.loads(plain))

    def ask(self, **message: object) -> Message:
        return _patiently(lambda: self.ask_once(message))

    def close(self) -> None:
        self._closed = True
        for connection in self._all:
            with suppress(OSError, AttributeError):
                connection.sock.shutdown(socket.SHUT_RDWR)


class Guest:
    """One tab. While it is inside, a thread polls: `screen` has every section as last sent, and
    `messages` all that has come, each stamped with `at`. `url` has the code as its fragment."""

    def __init__(self, sockets: Sockets, url: str, language: str = "en") -> None:
        self.sockets, self.url = sockets, url
        self.tab = {"tab": os.urandom(16).hex(), "language": language}
        self.line = Line(sockets, url)
        self.token = self.mailbox = ""
        self.refusal: str | None = None
        self.screen: Message = {}
        self.messages: list[Message] = []
        self._answers: dict[int, Message] = {}
        self._poller: threading.Thread | None = None
        self._seen = 0
        self._ids = itertools.count(1)
        self._arrival = threading.Condition()

    def join(self, name: str, code: str | None = None, **more: object) -> Message:
        """The server's answer: welcome, asking or refused."""
        self._connect()
        proof = self.line.proof(urlsplit(self.url).fragment if code is None else code)
        return self._take(self.line.ask(type="join", proof=proof, name=name, **self.tab, **more))

    def resume(self, **more: object) -> Message:
        self._connect()
        return self._take(self.line.ask(type="resume", token=self.token, **self.tab, **more))

    def await_verdict(self) -> Message:
        """The host's answer, after "asking"."""
        deadline = time.monotonic() + PATIENCE
        while (answer := self.line.ask(type="poll"))["type"] == "nothing":
            assert time.monotonic() < deadline, "the host did not answer"
        return self._take(answer)

    def request(self, message: Message) -> Message:
        """The player's answer, which holds `answer` or `error`."""
        number = next(self._ids)
        assert self.line.ask(type="send", id=number, message=message) == {"type": "taken"}
        return dict(self.until(lambda: self._answers.pop(number, None), f"an answer to {message}"))

    def command(self, name: str, *arguments: str, kind: str = "command") -> Any:
        answer = self.request({kind: name, "arguments": list(arguments)})
        assert "error" not in answer, answer
        return answer["answer"]

    def local(self, name: str, *arguments: str) -> Any:
        return self.command(name, *arguments, kind="local")

    def until(
        self, find: Callable[[], Any], what: object = "it", timeout: float = PATIENCE
    ) -> Any:
        """Waits until `find()` gives something. No mail is taken while it looks."""
        with self._arrival:
            found = self._arrival.wait_for(find, timeout)
            assert found, f"waited in vain for {what} ({self.refusal}): {self.screen}"
            return found

    def expect(self, *texts: str) -> None:
        """Waits until each text is somewhere on the screen."""
        self.until(lambda: all(map(self.text().__contains__, texts)), texts)

    def text(self) -> str:
        return json.dumps(self.screen, ensure_ascii=False)

    def close(self) -> None:
        """Falls silent, as a phone does."""
        self.line.close()
        if self._poller:
            self._poller.join(PATIENCE)

    def _connect(self) -> None:
        self.close()
        self.line, self.refusal = Line(self.sockets, self.url), None

    def _take(self, answer: Message) -> Message:
        if answer["type"] == "welcome":
            self.token = answer.get("token", self.token)
            if answer["mailbox"] != self.mailbox:
                self.mailbox, self._seen = answer["mailbox"], 0
            self.screen = {}
            self._poller = threading.Thread(target=self._poll, daemon=True)
            self._poller.start()
        return answer

    def _poll(self) -> None:
        while not self.refusal:
            try:
                answer = self.line.ask(type="poll", seen=self._seen)
            except (OSError, http.client.HTTPException, Status):
                answer = {"reason": "unreachable"}
            with self._arrival:
                self.refusal = answer.get("reason")
                self._seen = answer.get("last", self._seen)
                for message in answer.get("messages", ()):
                    self.messages.append({"at": time.monotonic()} | message)
                    self.screen |= message.get("snapshot", {})
                    if "id" in message:
                        self._answers[message["id"]] = message
                self._arrival.notify_all()
