"""A guest for tests of the host, which tries again as the page does."""

import http.client
import time

from harness.client import PATIENCE
from peer.sockets import Sockets

from .wire import Guest

RETRY_SECONDS = 0.2


class Phone(Guest):
    def __init__(self, host, url):
        super().__init__(Sockets(host), url)

    def _retry(self, attempt, kind):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                if (answer := attempt())["type"] == kind:
                    return answer
            except (OSError, http.client.HTTPException) as trouble:
                answer = trouble
            assert time.monotonic() < deadline, answer
            time.sleep(RETRY_SECONDS)

    def come_back(self):
        """By the token, as soon as the server answers."""
        self._retry(self.resume, "welcome")

    def ask_to_come_back(self, name):
        """Gives the number to show, once the server has noticed that the last browser is gone."""
        return self._retry(lambda: self.join(name), "asking")["number"]

    def put_away(self):
        self.close()
        self.sockets.close()
