"""Starts a browser on a test host, and speaks WebDriver to it from outside.

Selenium is of no help here: it dials from the caller's own network, and Firefox has no driver in
Debian, so it is told the same commands through Marionette.
"""

import base64
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import sysconfig
import tempfile
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from unittest import SkipTest

import websocket  # type: ignore

from desktop.display import Display
from harness.lan import Host

PATIENCE = 90
PORTS = itertools.count(4444)
# A socket stays in the network that it was made in, whoever holds it.
DIAL = f"""
import socket, sys, time
deadline = time.monotonic() + {PATIENCE}
while (link := socket.socket()).connect_ex(("127.0.0.1", int(sys.argv[1]))):
    assert time.monotonic() < deadline, "the browser did not start"
    time.sleep(0.05)
socket.send_fds(socket.socket(fileno=0), [b"."], [link.fileno()])
"""
# Marionette's name for each command, and its method and path over HTTP.
COMMANDS = {
    "Navigate": ("POST", "url"),
    "Refresh": ("POST", "refresh"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "TakeScreenshot": ("GET", "screenshot"),
    "SetWindowRect": ("POST", "window/rect"),
    "GetWindowHandle": ("GET", "window"),
    "SwitchToWindow": ("POST", "window"),
    "DevTools": ("POST", "goog/cdp/execute"),
    "Log": ("POST", "se/log"),
}


class DriverError(Exception):
    """The browser refused a command, or a script threw."""


class Driver:
    """A running browser."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.port = next(PORTS)
        self.cleanup = ExitStack()
        self.folder = Path(tempfile.mkdtemp(prefix="browser-", dir=host.home))

    def start(self, *command: object, env: dict[str, str] | None = None) -> None:
        if not shutil.which(str(command[0])):
            raise SkipTest(f"{command[0]} is absent")
        log = self.cleanup.enter_context((self.folder / "log").open("w"))
        process = self.host.start(
            *command, env={"G_DEBUG": "", "NO_AT_BRIDGE": "1"} | (env or {}),
            stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True,
        )

        def end() -> None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

        self.cleanup.callback(end)

    def dial(self, port: int) -> socket.socket:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            if self.host.start("/usr/bin/python3", "-Sc", DIAL, port, stdin=theirs).wait():
                raise DriverError((self.folder / "log").read_text())
            link = socket.socket(fileno=socket.recv_fds(ours, 1, 1)[1][0])
        link.settimeout(PATIENCE)
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return self.cleanup.enter_context(link)

    def ask(self, command: str, **parameters: Any) -> Any:
        raise NotImplementedError

    def screenshot(self) -> bytes:
        return base64.b64decode(self.ask("TakeScreenshot"))


class HttpDriver(Driver):
    def open_session(self, capabilities: dict[str, Any]) -> Any:
        self._http = HTTPConnection("127.0.0.1", self.port)
        session = self._request("POST", "/session", {"capabilities": {"alwaysMatch": capabilities}})
        self._session = f"/session/{session['sessionId']}"
        return session["capabilities"]

    def _request(self, method: str, path: str, body: dict[str, Any]) -> Any:
        self._http.sock = self._http.sock or self.dial(self.port)
        self._http.request(method, path, json.dumps(body).encode() if method == "POST" else None)
        response = self._http.getresponse()
        value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(value["message"])
        return value

    def ask(self, command: str, **parameters: Any) -> Any:
        method, path = COMMANDS[command]
        return self._request(method, f"{self._session}/{path}", parameters)


class ChromiumDriver(HttpDriver):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.start("chromedriver", f"--port={self.port}", env={"TMPDIR": str(self.folder)})
        # On a test host everyone is root, for whom Chromium has no sandbox.
        options = [
            "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
            "--disable-component-update", "--disable-dev-shm-usage", "--no-proxy-server",
            "--mute-audio",
        ]
        granted = self.open_session({
            "timeouts": {"script": PATIENCE * 1000},
            "goog:chromeOptions": {"args": options},
            "goog:loggingPrefs": {"browser": "SEVERE"},
        })
        profile = Path(granted["chrome"]["userDataDir"])
        port, path = (profile / "DevToolsActivePort").read_text().split()
        self._browser = websocket.create_connection(
            f"ws://127.0.0.1:{port}{path}", socket=self.dial(int(port)), suppress_origin=True
        )

    def ask_browser(self, method: str, **parameters: Any) -> Any:
        """DevTools for the browser as a whole. WebDriver's speaks only to one tab."""
        self._browser.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        while "id" not in (answer := json.loads(self._browser.recv())):
            pass
        if "error" in answer:
            raise DriverError(answer["error"]["message"])
        return answer["result"]


class WebKitDriver(HttpDriver):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.display = Display()
        self.cleanup.callback(self.display.close)
        self.start("WebKitWebDriver", f"--port={self.port}", env={
            "DISPLAY": self.display.name,
            "GDK_BACKEND": "x11",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "GSETTINGS_BACKEND": "memory",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        })
        libraries = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH"))
        browser = max(libraries.glob("webkit2gtk-*/MiniBrowser"))
        self.open_session(
            {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        )

    def screenshot(self) -> bytes:
        """Of the whole display, since WebDriver's own never came back from one without OpenGL."""
        return self.display.run("import", "-silent", "-window", "root", "png:-")


class FirefoxDriver(Driver):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        preferences = {"marionette.port": self.port, "network.proxy.type": 0,
                       "dom.ipc.processPrelaunch.enabled": False, "fission.autostart": False}
        (self.folder / "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()
        ))
        self.start("firefox-esr", "--headless", "--marionette", "--profile", self.folder)
        self._link = self.cleanup.enter_context(self.dial(self.port).makefile("rwb"))
        self._numbers = itertools.count()
        self._read()
        self.ask("NewSession")

    def _read(self) -> Any:
        length = b""
        while (digit := self._link.read(1)).isdigit():
            length += digit
        return json.loads(self._link.read(int(length)))

    def ask(self, command: str, **parameters: Any) -> Any:
        message = json.dumps([0, next(self._numbers), f"WebDriver:{command}", parameters]).encode()
        self._link.write(b"%d:%s" % (len(message), message))
        self._link.flush()
        _, _, error, result = self._read()
        if error:
            raise DriverError(error["message"])
        return (result or {}).get("value")
