"""Real browsers on a test host, used as a person would: by what controls are called.

    with Chromium(host) as browser:
        zoe = browser.page()            # a phone, with storage of its own
        zoe.open(url)
        zoe.fill("Your name", "Zoë")
        zoe.tap("Join")
        zoe.expect("Lobby")
"""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from harness.client import PATIENCE
from harness.lan import Host

from .drivers import ChromiumDriver, Driver, FirefoxDriver, WebKitDriver

Found = TypeVar("Found")
Spot = tuple[int, int]
PHONE = (390, 844)
KEYS = {
    "Tab": "\ue004", "Enter": "\ue006", "Shift": "\ue008", "Control": "\ue009", "Escape": "\ue00c",
    "Space": " ", "End": "\ue010", "Home": "\ue011", "Left": "\ue012", "Up": "\ue013",
    "Right": "\ue014", "Down": "\ue015", "Backspace": "\ue003",
}
PLAIN = r"const plain = text => (text ?? '').replace(/[\u200e\u200f\u2068\u2069]/g, '').trim();"
NAME_OF = PLAIN + r"""
const nameOf = node => plain(node.getAttribute('aria-label') ??
    document.getElementById(node.getAttribute('aria-labelledby'))?.innerText ??
    node.labels?.[0]?.innerText ?? node.innerText).replace(/\s+/g, ' ');
"""
# The middle of the first control of that name that a finger could reach.
LOCATE = NAME_OF + r"""
const [name, inside] = arguments;
const isInside = node => {
    const group = node.parentElement?.closest('li, tr, dialog, [role=group], [role=dialog], .card');
    return Boolean(group) && `${nameOf(group)} ${plain(group.innerText)}`.includes(inside);
};
const controls = 'button, a, input, select, textarea, summary, [role]';
for (const node of document.querySelectorAll(controls)) {
    const called = nameOf(node);
    if (called !== name && !called.startsWith(`${name}, `) && !called.startsWith(`${name}: `))
        continue;
    if (node.disabled || node.getAttribute('aria-disabled') === 'true' ||
        !node.getClientRects().length || (inside && !isInside(node)))
        continue;
    node.scrollIntoView({block: 'nearest', inline: 'nearest'});
    const box = node.getBoundingClientRect();
    const spot = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    const hit = document.elementFromPoint(...spot);
    if (node.contains(hit) || node.labels?.[0]?.contains(hit))
        return spot;
}
return null;
"""


class Page:
    """One tab. Its pointer is a mouse, unless it is a `ChromiumPage` with touch."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.touch = False

    def ask(self, command: str, **parameters: Any) -> Any:
        return self.driver.ask(command, **parameters)

    def open(self, url: str) -> None:
        self.ask("Navigate", url=url)

    def reload(self) -> None:
        self.ask("Refresh")

    # Reading

    def run(self, script: str, *arguments: object) -> Any:
        """Runs a function's body in the page. A promise that it returns is waited for."""
        return self.ask("ExecuteScript", script=script, args=arguments)

    def text(self) -> str:
        """All that shows now."""
        return str(self.run(PLAIN + "return plain(document.body?.innerText)"))

    def title(self) -> str:
        return str(self.run("return document.title"))

    def focused(self) -> str:
        """The name of what has the keyboard."""
        return str(self.run(NAME_OF + "return nameOf(document.activeElement)"))

    def until(
        self, look: Callable[[], Found | None], what: str, timeout: float = PATIENCE
    ) -> Found:
        deadline = time.monotonic() + timeout
        while not (found := look()):
            assert time.monotonic() < deadline, f"the page waited for {what}:\n{self.text()}"
            time.sleep(0.03)
        return found

    def expect(self, *texts: str) -> None:
        """Waits until all of these show at once."""
        self.until(lambda: all(map(self.text().__contains__, texts)), repr(texts))

    def expect_gone(self, text: str) -> None:
        self.until(lambda: text not in self.text(), f"the end of {text!r}")

    def find(self, name: str, inside: str | None = None) -> Spot:
        """Waits for an enabled control called `name`, or `name, ...`, to stand still in reach.
        `inside` is some of the text of its list item, row, card, group or dialog."""
        spots: list[Any] = [None]

        def look() -> Spot | None:
            spots.append(self.run(LOCATE, name, inside))
            return (spots[-1][0], spots[-1][1]) if spots[-1] and spots[-1] == spots[-2] else None

        return self.until(look, f"the control {name!r}" + (f" by {inside!r}" if inside else ""))

    def screenshot(self, path: Path) -> None:
        path.write_bytes(self.driver.screenshot())

    # Acting

    def _point(self, *steps: dict[str, Any]) -> None:
        kind = "touch" if self.touch else "mouse"
        self.ask("PerformActions", actions=[
            {"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": steps}
        ])

    def drag(self, *spots: Spot) -> None:
        """Presses at the first spot, and lets go at the last."""
        first, *rest = ({"type": "pointerMove", "x": x, "y": y, "duration": 0} for x, y in spots)
        self._point(
            first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}
        )

    def hover(self, name: str) -> None:
        x, y = self.find(name)
        self._point({"type": "pointerMove", "x": x, "y": y, "duration": 0})

    def tap(self, name: str, inside: str | None = None) -> None:
        self.drag(self.find(name, inside))

    def _keys(self, chords: list[list[str]]) -> None:
        steps = [
            {"type": way, "value": key}
            for chord in chords
            for way, keys in (("keyDown", chord), ("keyUp", chord[::-1]))
            for key in keys
        ]
        self.ask("PerformActions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def press(self, *keys: str) -> None:
        """Such as "Enter", "a" or "Shift+Tab"."""
        self._keys([[KEYS.get(key, key) for key in chord.split("+")] for chord in keys])

    def type(self, text: str) -> None:
        self._keys([[KEYS["Enter"] if letter == "\n" else letter] for letter in text])

    def fill(self, field: str, text: str) -> None:
        """Replaces what a field holds. A newline is Enter."""
        self.tap(field)
        self.until(lambda: self.focused().startswith(field), f"the keyboard in {field!r}")
        value = text.removesuffix("\n")

        def holds_it() -> bool:
            self.press("Control+a", "Backspace")
            self.type(value)
            return bool(self.run("return document.activeElement.value") == value)

        # A tap places the caret some time after it gives the keyboard, which undoes a selection.
        self.until(holds_it, f"{value!r} in {field!r}")
        if value != text:
            self.press("Enter")


class ChromiumPage(Page):
    """A tab that shares no storage with any other, and so stands for a device."""

    def __init__(self, browser: "Chromium", language: str) -> None:
        super().__init__(browser.driver)
        self.browser = browser
        self.downloads = self.driver.folder / f"downloads-{len(browser.pages)}"
        self._context = browser.devtools("Target.createBrowserContext")
        self._tab = browser.devtools(
            "Target.createTarget", url="about:blank", **self._context
        )["targetId"]
        browser.devtools("Browser.setDownloadBehavior", behavior="allow",
                         downloadPath=str(self.downloads), **self._context)
        self.set_language(language)

    def ask(self, command: str, **parameters: Any) -> Any:
        self.browser.turn_to(self._tab)
        return super().ask(command, **parameters)

    def screenshot(self, path: Path) -> None:
        self.browser.turn_to(self._tab)
        super().screenshot(path)

    def devtools(self, method: str, **parameters: Any) -> Any:
        return self.ask("DevTools", cmd=method, params=parameters)

    def set_language(self, language: str) -> None:
        """Such as "zh-CN". A page that is open must be reloaded."""
        agent = self.run("return navigator.userAgent")
        self.devtools("Emulation.setUserAgentOverride", userAgent=agent, acceptLanguage=language)

    def resize(self, width: int, height: int, touch: bool = True, scale: int = 1) -> None:
        self.touch = touch
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                      deviceScaleFactor=scale, mobile=touch)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=touch)

    def set_style(self, dark: bool = False, reduced_motion: bool = False) -> None:
        self.devtools("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "reduce" if reduced_motion else ""},
        ])

    def freeze(self) -> None:
        """As a locked screen does. Ask nothing more of the page until `thaw`."""
        self.devtools("Page.setWebLifecycleState", state="frozen")

    def thaw(self) -> None:
        self.devtools("Page.setWebLifecycleState", state="active")
        self.devtools("Emulation.setFocusEmulationEnabled", enabled=True)

    def drag(self, *spots: Spot) -> None:
        if not self.touch:
            return super().drag(*spots)
        for index, (x, y) in enumerate(spots):
            self.devtools("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart",
                          touchPoints=[{"x": x, "y": y}])
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def close(self) -> None:
        self.browser.turn_to(self.browser.first_tab)
        self.browser.devtools("Target.disposeBrowserContext", **self._context)


class Browser:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver

    def __enter__(self: Found) -> Found:
        return self

    def __exit__(self, *failure: object) -> None:
        self.driver.cleanup.close()

    def page(self) -> Page:
        """Its only tab."""
        return Page(self.driver)


class WebKit(Browser):
    def __init__(self, host: Host) -> None:
        super().__init__(WebKitDriver(host))


class Firefox(Browser):
    def __init__(self, host: Host) -> None:
        super().__init__(FirefoxDriver(host))


class Chromium(Browser):
    """Leaving its `with` fails if a page has thrown, or has broken its security policy."""

    def __init__(self, host: Host) -> None:
        driver = ChromiumDriver(host)
        super().__init__(driver)
        self.devtools = driver.ask_browser
        self.pages: list[ChromiumPage] = []
        self.first_tab = self._tab = str(self.driver.ask("GetWindowHandle"))

    def __exit__(self, *failure: object) -> None:
        with self.driver.cleanup:
            errors = self.errors()
            assert not errors, "\n".join(errors)

    def turn_to(self, tab: str) -> None:
        if tab != self._tab:
            self.driver.ask("SwitchToWindow", handle=tab)
            self._tab = tab

    def errors(self) -> list[str]:
        """Those since the last call. A request that fails is none: tests cut the network."""
        log = self.driver.ask("Log", type="browser")
        return [entry["message"] for entry in log if entry.get("source") != "network"]

    def page(
        self, size: tuple[int, int] = PHONE, touch: bool = True, language: str = "en-GB"
    ) -> ChromiumPage:
        """Another device."""
        page = ChromiumPage(self, language)
        page.resize(*size, touch)
        self.pages.append(page)
        return page
