"""Stands between a browser and the server, and records all that passes."""

import re
import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

from web.wire import Connection


class Relay:
    """It listens on the server's machine, so the browser's requests pass unchanged."""

    def __init__(self, sockets, url):
        self._sockets, self._server = sockets, url
        self._listener = sockets.listen()
        self._listener.settimeout(None)
        port = self._listener.getsockname()[1]
        self.url = url.replace(f":{urlsplit(url).port}/", f":{port}/")
        self.begun, self.requests, self.responses = [], [], []
        self.lose_answer_to = lambda request: False
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)

    def forward(self, request, server=None):
        """The server's whole response."""
        server = server or Connection(self._sockets, self._server)
        server.send(request)
        return _read_message(server.sock)

    def _accept(self):
        with suppress(OSError):
            while browser := self._listener.accept()[0]:
                threading.Thread(target=self._serve, args=(browser,), daemon=True).start()

    def _serve(self, browser):
        server = Connection(self._sockets, self._server)
        with browser, suppress(OSError):
            while request := _read_message(browser):
                self.begun.append(request)
                response = self.forward(request, server)
                self.requests.append(request)
                self.responses.append(response)
                if not response or self.lose_answer_to(request):
                    return
                browser.sendall(response)


def _read_message(connection):
    with connection.makefile("rb") as stream:
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            if not (line := stream.readline()):
                return b""
            head += line
        length = re.search(rb"(?i)content-length: (\d+)", head)
        has_body = length and not head.startswith(b"HTTP/1.1 304")
        return head + (stream.read(int(length[1])) if has_body else b"")
